package io.rewardstock.domain.stock;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.LoadedValues;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Draws;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Each buyer's held and sold units, of rewards and of pools. Only those that a limit makes matter are loaded. */
public final class Purchases {
    private final LoadedValues<Buyer, Long> stored = new LoadedValues<>("The purchase count of");
    private final Map<Buyer, Long> added = new HashMap<>();

    /** These follow from the rewards' purchase counts, so they are never written. */
    private final LoadedValues<PoolBuyer, Long> storedOfPools = new LoadedValues<>("The purchase count of");

    private final Map<PoolBuyer, Long> addedToPools = new HashMap<>();

    private final Preconditions preconditions;

    Purchases(Preconditions preconditions) {
        this.preconditions = preconditions;
    }

    public void load(Collection<Buyer> asked, Map<Buyer, Long> found) {
        stored.load(asked, found);
    }

    public void loadPools(Collection<PoolBuyer> asked, Map<PoolBuyer, Long> found) {
        storedOfPools.load(asked, found);
    }

    public long of(Buyer buyer) {
        long units = requireNonNullElse(stored.get(buyer), 0L);
        preconditions.purchases().put(buyer, units);
        return units + added.getOrDefault(buyer, 0L);
    }

    public long of(PoolBuyer buyer) {
        return requireNonNullElse(storedOfPools.get(buyer), 0L) + addedToPools.getOrDefault(buyer, 0L);
    }

    void count(Catalog catalog, Reservation reservation, int sign) {
        for (ReservedItem item : reservation.ownedItems()) {
            long units = (long) sign * item.quantity();
            added.merge(new Buyer(item.rewardId(), reservation.userId()), units, (a, b) -> a + b == 0 ? null : a + b);
            for (Draws.Draw draw :
                    catalog.knownReward(item.rewardId()).terms().draws().list()) {
                addedToPools.merge(new PoolBuyer(draw.poolId(), reservation.userId()), units * draw.units(), Long::sum);
            }
        }
    }

    Map<Buyer, Long> added() {
        return added;
    }
}
