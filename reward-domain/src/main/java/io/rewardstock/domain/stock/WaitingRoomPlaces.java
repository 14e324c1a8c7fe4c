package io.rewardstock.domain.stock;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.LoadedValues;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.waitingroom.Admission;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who waits in which room. */
public final class WaitingRoomPlaces {
    private final LoadedValues<Buyer, UUID> fundings = new LoadedValues<>("The place of");
    private final LoadedValues<UUID, Admission.Front> fronts = new LoadedValues<>("The front of room");
    private final Map<UUID, Long> drawn = new HashMap<>();

    public void load(Collection<Buyer> asked, Map<Buyer, UUID> found) {
        fundings.load(asked, found);
    }

    public void loadFront(UUID rewardId, Admission.Front front) {
        fronts.put(rewardId, front);
    }

    /** The funding under which this user waits, if any. */
    public @Nullable UUID fundingOf(Buyer buyer) {
        return fundings.get(buyer);
    }

    public Admission.Front front(UUID rewardId) {
        return requireNonNull(fronts.get(rewardId));
    }

    public void give(UUID fundingId, long place) {
        drawn.put(fundingId, place);
    }

    void count(Reservation reservation, int sign) {
        if (reservation.status() == Status.WAITING) {
            fundings.put(
                    new Buyer(requireNonNull(reservation.roomRewardId()), reservation.userId()),
                    sign > 0 ? reservation.fundingId() : null);
        }
    }

    Map<UUID, Long> drawn() {
        return drawn;
    }
}
