package io.rewardstock.domain.execution;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.waitingroom.Admission;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/** Loads what a batch's commands need, with one query for each kind of row. Independent queries are sent together. */
final class WorkingSetLoader {
    private final StockRepository repository;
    private final Catalog catalog;
    private final WorkingSet set;
    private final Set<UUID> everyReward = new HashSet<>();
    private final Set<Buyer> buyers = new HashSet<>();
    private final Set<PoolBuyer> poolBuyers = new HashSet<>();

    private WorkingSetLoader(StockRepository repository, WorkingSet set) {
        this.repository = repository;
        this.catalog = set.catalog();
        this.set = set;
    }

    static void load(
            RewardRepository rewards, StockRepository repository, WorkingSet set, List<Needs> batch, Instant now) {
        WorkingSetLoader loader = new WorkingSetLoader(repository, set);
        for (Needs needs : batch) {
            Set<UUID> rewardIds =
                    needs.extras().contains(Needs.Extra.RECIPIENT) ? loader.everyReward(batch) : needs.rewards();
            needs.buyers().forEach(userId -> loader.addLimited(rewardIds, userId));
        }
        List<Runnable> answers =
                List.of(loader.askForPurchases(), loader.askForPlaces(batch), loader.askForUnpaid(batch));
        loader.loadReservations(batch, now);
        answers.forEach(Runnable::run);

        loader.readOtherRewardsUnlocked(rewards, batch);
        loader.loadFromHistory(batch);
        loader.loadCurrencies(batch);
        batch.forEach(loader::loadForEdit);
        loader.addOwners(batch);
        loader.askForPurchases().run();
    }

    private void loadReservations(List<Needs> batch, Instant now) {
        List<UUID> fundingIds = new ArrayList<>();
        for (Needs needs : batch) {
            fundingIds.addAll(needs.reservations());
            for (UUID rewardId : needs.roomsAndPages().rooms()) {
                loadFront(catalog.knownReward(rewardId), now).forEach(waiter -> fundingIds.add(waiter.fundingId()));
            }
        }
        set.loadReservations(fundingIds, repository.reservations(fundingIds).get());
        for (Needs needs : batch) {
            for (UUID fundingId : needs.wanting(Needs.Extra.REWARDS)) {
                Reservation stored = set.reservation(fundingId);
                if (stored != null && !needs.rewards().containsAll(stored.rewardIds())) {
                    throw new LostRaceException(
                            "the rewards of funding " + fundingId + " changed before they were locked");
                }
            }
        }
    }

    private List<Waiter> loadFront(Reward reward, Instant now) {
        int limit = Admission.pageSize(reward, now);
        List<Waiter> waiters = limit == 0
                ? List.of()
                : repository.frontOfRoom(
                        reward.id(), party -> Admission.decidable(catalog, reward, party, now), limit, now);
        set.places().loadFront(reward.id(), waiters);
        return waiters;
    }

    /** A repeated reserve locks the rewards that it names, and its reservation may have been changed to others. */
    private void readOtherRewardsUnlocked(RewardRepository rewards, List<Needs> batch) {
        for (Needs needs : batch) {
            for (UUID fundingId : needs.reservations()) {
                Reservation stored = set.reservation(fundingId);
                if (stored != null) {
                    stored.rewardIds().stream()
                            .filter(rewardId -> !catalog.has(rewardId))
                            .forEach(rewardId -> rewards.findById(rewardId).ifPresent(catalog::addUnlocked));
                }
            }
        }
    }

    /** Only a confirm that is repeated or too late finds its reservation in these states, so no other pays for the queries. */
    private void loadFromHistory(List<Needs> batch) {
        Set<UUID> confirmed = wanting(batch, Needs.Extra.CONFIRMED_AMOUNT, Status.CONFIRMED);
        set.loadConfirmedAmounts(confirmed, repository.confirmedAmounts(confirmed));
        Set<UUID> restored = wanting(batch, Needs.Extra.RESTORED_BY, Status.RESTORED);
        set.loadRestoredBy(restored, repository.restoredBy(restored));
    }

    private Set<UUID> wanting(List<Needs> batch, Needs.Extra extra, Status status) {
        Set<UUID> fundingIds = new HashSet<>();
        for (Needs needs : batch) {
            for (UUID fundingId : needs.wanting(extra)) {
                Reservation stored = set.reservation(fundingId);
                if (stored != null && stored.status() == status) {
                    fundingIds.add(fundingId);
                }
            }
        }
        return fundingIds;
    }

    private void loadCurrencies(List<Needs> batch) {
        Set<UUID> sharing = new HashSet<>();
        for (Needs needs : batch) {
            if (needs.rewards().size() > 1) {
                Set<UUID> projectIds = needs.rewards().stream()
                        .map(catalog::rewardEvenIfDeleted)
                        .filter(Objects::nonNull)
                        .map(Reward::projectId)
                        .collect(toSet());
                sharing.addAll(projectIds.size() > 1 ? projectIds : Set.of());
            }
        }
        set.projects().loadCurrencies(sharing, repository.currencies(sharing));
    }

    private void loadForEdit(Needs needs) {
        needs.edits().lookups().forEach(lookup -> catalog.loadAnswer(lookup, repository.answer(lookup)));
        for (UUID rewardId : needs.edits().addOnsOf()) {
            if (!needs.rewards().containsAll(repository.addOnsAndTheirMainRewards(rewardId))) {
                throw new LostRaceException("reward " + rewardId + " gained an add-on before it was locked");
            }
        }
    }

    private void addOwners(List<Needs> batch) {
        for (Needs needs : batch) {
            needs.wanting(Needs.Extra.OWNERS_PURCHASES).forEach(this::addOwner);
            for (UUID rewardId : needs.roomsAndPages().rooms()) {
                set.places().front(rewardId).forEach(waiter -> addOwner(waiter.fundingId()));
            }
        }
    }

    /** Of the buyers who were added since the last time. */
    private Runnable askForPurchases() {
        List<Buyer> ofRewards =
                buyers.stream().filter(buyer -> !set.purchases().has(buyer)).toList();
        List<PoolBuyer> ofPools =
                poolBuyers.stream().filter(buyer -> !set.purchases().has(buyer)).toList();
        buyers.clear();
        poolBuyers.clear();
        Supplier<Map<Buyer, Long>> units = repository.purchases(ofRewards);
        Supplier<Map<PoolBuyer, Long>> drawn = repository.poolPurchases(ofPools);
        return () -> {
            set.purchases().load(ofRewards, units.get());
            set.purchases().loadPools(ofPools, drawn.get());
        };
    }

    /** A reservation that is transferred may have been made or changed earlier in the batch. */
    private Set<UUID> everyReward(List<Needs> batch) {
        if (everyReward.isEmpty()) {
            batch.forEach(needs -> everyReward.addAll(needs.rewards()));
        }
        return everyReward;
    }

    private void addOwner(UUID fundingId) {
        Reservation stored = set.reservation(fundingId);
        if (stored != null) {
            addLimited(stored.rewardIds(), stored.userId());
        }
    }

    private void addLimited(Set<UUID> rewardIds, UUID userId) {
        for (UUID rewardId : rewardIds) {
            Reward reward = catalog.reward(rewardId);
            if (reward == null) {
                continue;
            }
            if (reward.terms().purchaseLimitPerPerson() != null) {
                buyers.add(new Buyer(rewardId, userId));
            }
            catalog.limitedPools(reward).forEach(pool -> poolBuyers.add(new PoolBuyer(pool.id(), userId)));
        }
    }

    private Runnable askForUnpaid(List<Needs> batch) {
        Set<UUID> userIds = new HashSet<>();
        batch.forEach(needs -> userIds.addAll(needs.roomsAndPages().unpaidOf()));
        Supplier<List<Reservation>> holds = repository.pageHolds(userIds);
        return () -> set.unpaid().load(userIds, holds.get());
    }

    /** Nobody has a place in an empty room, which takes no query to know. */
    private Runnable askForPlaces(List<Needs> batch) {
        Set<Buyer> asked = new HashSet<>();
        batch.forEach(needs -> asked.addAll(needs.roomsAndPages().places()));
        Supplier<Map<Buyer, UUID>> places = repository.waitingFundings(
                asked.stream().filter(this::hasWaiters).toList());
        return () -> set.places().load(asked, places.get());
    }

    private boolean hasWaiters(Buyer buyer) {
        Reward reward = catalog.reward(buyer.rewardId());
        return reward != null && reward.room().waiting() > 0;
    }
}
