package io.rewardstock.domain.stock;

import io.rewardstock.domain.catalog.StockLimit;
import io.rewardstock.domain.reward.Counters;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * What a batch's answers rest on that another sale could change. A batch that was decided with no lock checks these
 * again when it writes.
 */
public final class Preconditions {
    /** Larger than any count, and safe to add to one. */
    private static final long ANY = Long.MAX_VALUE / 2;

    private record Counter(StockLimit.Kind kind, UUID id) {}

    /** By how many units others may lower or raise a counter before an answer would differ. */
    private record Margin(long fall, long rise) {
        static final Margin UNLIMITED = new Margin(ANY, ANY);

        Margin narrowed(Margin other) {
            return new Margin(Math.min(fall, other.fall), Math.min(rise, other.rise));
        }
    }

    private final Map<Counter, Margin> margins = new HashMap<>();
    private final Map<Buyer, Long> purchases = new HashMap<>();
    private final Map<UUID, Integer> revisions = new HashMap<>();

    /**
     * Notes that an answer depends on whether this amount fits. Of 10 units left, a cart that takes 3 leaves others
     * room for 7. A cart that is refused 12 stays refused while at most 1 comes back.
     */
    public void noteFit(StockLimit limit, long amount) {
        if (limit.counters().totalQuantity() != null) {
            long spare = Math.min(ANY, limit.counters().remaining()) - amount;
            margins.merge(
                    new Counter(limit.kind(), limit.id()),
                    spare >= 0 ? new Margin(ANY, spare) : new Margin(-spare - 1, ANY),
                    Margin::narrowed);
        }
    }

    public CounterChange change(StockLimit.Kind kind, UUID id, Counters read, Counters decided) {
        Margin margin = margins.getOrDefault(new Counter(kind, id), Margin.UNLIMITED);
        return new CounterChange(
                id,
                decided.held() - read.held(),
                decided.sold() - read.sold(),
                read.out() - margin.fall(),
                read.out() + margin.rise());
    }

    public boolean restOn(StockLimit.Kind kind, UUID id) {
        return margins.containsKey(new Counter(kind, id));
    }

    /** The stored purchase counts that a limit was checked against. */
    public Map<Buyer, Long> purchases() {
        return purchases;
    }

    /** The revisions of the reservations that were read and not changed, with 0 for one that does not exist. */
    public Map<UUID, Integer> revisions() {
        return revisions;
    }

    /** Whether an answer rests on a reservation that was stored already, as a repeat's does. */
    public boolean restOnAReservation() {
        return revisions.values().stream().anyMatch(revision -> revision > 0);
    }
}
