package io.rewardstock.domain.reward;

import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPlan;
import jakarta.persistence.Embeddable;
import java.util.BitSet;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a seated reward's row keeps of its seats. */
@Embeddable
public class Hall {
    private UUID seatPlanId;

    /** One bit a seat, in the plan's rank order. */
    private byte[] takenSeats;

    /** Null when no seat is blocked. */
    private byte @Nullable [] blockedSeats;

    /** Null for a plain plan, which then need not be loaded to count what is left. */
    private @Nullable Boolean planHasTerms;

    protected Hall() {}

    /** From a stored row. */
    public Hall(UUID seatPlanId, byte[] takenSeats, byte @Nullable [] blockedSeats, @Nullable Boolean planHasTerms) {
        this.seatPlanId = seatPlanId;
        this.takenSeats = takenSeats;
        this.blockedSeats = blockedSeats;
        this.planHasTerms = planHasTerms;
    }

    Hall(SeatMap map) {
        seatPlanId = map.plan().id();
        takenSeats = map.taken().toByteArray();
        blockedSeats = map.blocked().isEmpty() ? null : map.blocked().toByteArray();
        planHasTerms = map.plan().plain() ? null : Boolean.TRUE;
    }

    /** A copy in which the seats of these ranks are free. */
    Hall without(Collection<Integer> ranks) {
        BitSet taken = BitSet.valueOf(takenSeats);
        ranks.forEach(taken::clear);
        return new Hall(seatPlanId, taken.toByteArray(), blockedSeats, planHasTerms);
    }

    public byte[] takenSeats() {
        return takenSeats;
    }

    public BitSet takenOrBlocked() {
        BitSet both = blocked();
        both.or(BitSet.valueOf(takenSeats));
        return both;
    }

    public UUID planId() {
        return seatPlanId;
    }

    /** Whether any free seat can be picked for anyone. */
    public boolean plain() {
        return blockedSeats == null && planHasTerms == null;
    }

    public int blockedCount() {
        return blocked().cardinality();
    }

    public SeatMap over(SeatPlan plan) {
        return new SeatMap(plan, BitSet.valueOf(takenSeats), blocked());
    }

    private BitSet blocked() {
        return blockedSeats == null ? new BitSet() : BitSet.valueOf(blockedSeats);
    }
}
