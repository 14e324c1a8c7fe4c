package io.rewardstock.domain.loading;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.domain.stock.WorkingSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Asks for the purchase counts that a limit makes matter, each once. Every method answers what puts them into the set. */
final class PurchaseLoader {
    private final StockRepository repository;
    private final List<Needs> batch;
    private final Set<UUID> everyReward = new HashSet<>();
    private final Set<Object> asked = new HashSet<>();
    private List<Buyer> ofRewards = new ArrayList<>();
    private List<PoolBuyer> ofPools = new ArrayList<>();

    PurchaseLoader(StockRepository repository, List<Needs> batch) {
        this.repository = repository;
        this.batch = batch;
    }

    /** Before the rewards are read, by the repository's guess. */
    Consumer<WorkingSet> askEarly(RewardRepository rewards) {
        eachNamedBuyer((rewardId, userId) -> {
            if (rewards.mayLimitBuyers(rewardId)) {
                add(ofRewards, new Buyer(rewardId, userId));
            }
        });
        return ask();
    }

    Consumer<WorkingSet> askForBuyers(Catalog catalog) {
        eachNamedBuyer((rewardId, userId) -> addIfLimited(catalog, rewardId, userId));
        return ask();
    }

    /** For the people who are known only once their reservations are loaded. */
    Consumer<WorkingSet> askForOwners(WorkingSet set) {
        for (Needs needs : batch) {
            needs.wanting(Needs.Extra.OWNERS_PURCHASES).forEach(fundingId -> addOwner(set, fundingId));
            for (UUID rewardId : needs.roomsAndPages().rooms()) {
                set.places().front(rewardId).waiters().forEach(waiter -> addOwner(set, waiter.fundingId()));
            }
        }
        return ask();
    }

    private void eachNamedBuyer(BiConsumer<UUID, UUID> rewardAndUser) {
        for (Needs needs : batch) {
            for (UUID rewardId : needs.extras().contains(Needs.Extra.RECIPIENT) ? everyReward() : needs.rewards()) {
                for (UUID userId : needs.buyers()) {
                    rewardAndUser.accept(rewardId, userId);
                }
            }
        }
    }

    /** A reservation that is transferred may have been made or changed earlier in the batch. */
    private Set<UUID> everyReward() {
        if (everyReward.isEmpty()) {
            batch.forEach(needs -> everyReward.addAll(needs.rewards()));
        }
        return everyReward;
    }

    private void addOwner(WorkingSet set, UUID fundingId) {
        Reservation stored = set.reservation(fundingId);
        if (stored != null) {
            stored.rewardIds().forEach(rewardId -> addIfLimited(set.catalog(), rewardId, stored.userId()));
        }
    }

    private void addIfLimited(Catalog catalog, UUID rewardId, UUID userId) {
        Reward reward = catalog.reward(rewardId);
        if (reward == null) {
            return;
        }
        if (reward.terms().purchaseLimitPerPerson() != null) {
            add(ofRewards, new Buyer(rewardId, userId));
        }
        catalog.limitedPools(reward).forEach(pool -> add(ofPools, new PoolBuyer(pool.id(), userId)));
    }

    private <T> void add(List<T> next, T buyer) {
        if (asked.add(buyer)) {
            next.add(buyer);
        }
    }

    private Consumer<WorkingSet> ask() {
        List<Buyer> buyers = ofRewards;
        List<PoolBuyer> poolBuyers = ofPools;
        ofRewards = new ArrayList<>();
        ofPools = new ArrayList<>();
        Supplier<Map<Buyer, Long>> units = repository.purchases(buyers);
        Supplier<Map<PoolBuyer, Long>> drawn = repository.poolPurchases(poolBuyers);
        return set -> {
            set.purchases().load(buyers, units.get());
            set.purchases().loadPools(poolBuyers, drawn.get());
        };
    }
}
