package io.rewardstock.domain.loading;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.waitingroom.Admission;
import io.rewardstock.domain.waitingroom.Party;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Loads what a batch's commands need, with one query for each kind of row. It asks at once for all that it can name before the
 * rewards are read, so that those queries share a round trip. They run when the first answer is wanted.
 */
public final class WorkingSetLoader {
    private final RewardRepository rewards;
    private final StockRepository repository;
    private final List<Needs> batch;
    private final PurchaseLoader purchases;

    /** Each puts one query's answer into the set. */
    private final List<Consumer<WorkingSet>> answers;

    public WorkingSetLoader(RewardRepository rewards, StockRepository repository, List<Needs> batch) {
        this.rewards = rewards;
        this.repository = repository;
        this.batch = batch;
        this.purchases = new PurchaseLoader(repository, batch);
        this.answers = List.of(
                purchases.askEarly(rewards),
                askForPlaces(),
                askForUnpaid(),
                askForReservations(all(Needs::reservations)));
    }

    /** Call it once the set has its rewards and pools. */
    public void load(WorkingSet set, Instant now) {
        Consumer<WorkingSet> buyers = purchases.askForBuyers(set.catalog());
        answers.forEach(answer -> answer.accept(set));
        buyers.accept(set);
        checkRewardsKnown(set);
        loadFronts(set, now);
        loadRoomsOnPools(set.catalog());
        readOtherRewardsUnlocked(set);
        loadFromHistory(set);
        loadCurrencies(set);
        batch.forEach(needs -> loadForEdit(set.catalog(), needs));
        purchases.askForOwners(set).accept(set);
    }

    private <T> Set<T> all(Function<Needs, Set<T>> wanted) {
        Set<T> all = new HashSet<>();
        batch.forEach(needs -> all.addAll(wanted.apply(needs)));
        return all;
    }

    private Consumer<WorkingSet> askForReservations(Collection<UUID> fundingIds) {
        Supplier<Map<UUID, Reservation>> found = repository.reservations(fundingIds);
        return set -> set.loadReservations(fundingIds, found.get());
    }

    private Consumer<WorkingSet> askForUnpaid() {
        Set<UUID> userIds = all(needs -> needs.roomsAndPages().unpaidOf());
        Supplier<List<Reservation>> holds = repository.pageHolds(userIds);
        return set -> set.unpaid().load(userIds, holds.get());
    }

    private Consumer<WorkingSet> askForPlaces() {
        Set<Buyer> buyers = all(needs -> needs.roomsAndPages().places());
        Supplier<Map<Buyer, UUID>> places = repository.waitingFundings(buyers);
        return set -> set.places().load(buyers, places.get());
    }

    private void checkRewardsKnown(WorkingSet set) {
        for (Needs needs : batch) {
            for (UUID fundingId : needs.wanting(Needs.Extra.REWARDS)) {
                Reservation stored = set.reservation(fundingId);
                if (stored != null && !needs.rewards().containsAll(stored.rewardIds())) {
                    throw new LostRaceException(
                            "the rewards of funding " + fundingId + " changed before they were read");
                }
            }
        }
    }

    private void loadFronts(WorkingSet set, Instant now) {
        List<UUID> fundingIds = new ArrayList<>();
        for (Needs needs : batch) {
            Set<UUID> rooms = needs.roomsAndPages().rooms();
            for (UUID rewardId : rooms) {
                Reward reward = set.catalog().knownReward(rewardId);
                Predicate<Party> decidable = party -> Admission.decidable(set.catalog(), reward, party, now);
                Admission.Front front = Admission.front(
                        reward, rooms.size(), limit -> repository.frontOfRoom(rewardId, decidable, limit, now), now);
                set.places().loadFront(rewardId, front);
                front.waiters().forEach(waiter -> fundingIds.add(waiter.fundingId()));
            }
        }
        askForReservations(fundingIds).accept(set);
    }

    private void loadRoomsOnPools(Catalog catalog) {
        all(needs -> needs.roomsAndPages().places()).stream()
                .map(Buyer::rewardId)
                .distinct()
                .map(catalog::reward)
                .filter(reward -> reward != null
                        && reward.room().exists()
                        && !reward.poolIds().isEmpty())
                .map(catalog::unloadedRoomsOnPoolsOf)
                .forEach(lookup -> catalog.loadAnswer(lookup, repository.answer(lookup)));
    }

    /** A repeated reserve locks the rewards that it names, and its reservation may have been changed to others. A cancelled main reward may have left it. */
    private void readOtherRewardsUnlocked(WorkingSet set) {
        Catalog catalog = set.catalog();
        for (Needs needs : batch) {
            for (UUID fundingId : needs.reservations()) {
                Reservation stored = set.reservation(fundingId);
                if (stored != null) {
                    Stream.concat(stored.rewardIds().stream(), stored.cancelledMainRewardIds().stream())
                            .filter(rewardId -> !catalog.has(rewardId))
                            .forEach(rewardId -> rewards.findById(rewardId).ifPresent(catalog::addUnlocked));
                }
            }
        }
    }

    /** Only a confirm that is repeated or too late finds its reservation in these states, so no other pays for the queries. */
    private void loadFromHistory(WorkingSet set) {
        Set<UUID> confirmed = wanting(set, Needs.Extra.CONFIRMED_AMOUNT, Status.CONFIRMED);
        set.loadConfirmedAmounts(confirmed, repository.confirmedAmounts(confirmed));
        Set<UUID> restored = wanting(set, Needs.Extra.RESTORED_BY, Status.RESTORED);
        set.loadRestoredBy(restored, repository.restoredBy(restored));
    }

    private Set<UUID> wanting(WorkingSet set, Needs.Extra extra, Status status) {
        Set<UUID> fundingIds = all(needs -> needs.wanting(extra));
        fundingIds.removeIf(fundingId -> {
            Reservation stored = set.reservation(fundingId);
            return stored == null || stored.status() != status;
        });
        return fundingIds;
    }

    private void loadCurrencies(WorkingSet set) {
        Set<UUID> sharing = new HashSet<>();
        for (Needs needs : batch) {
            if (needs.rewards().size() > 1) {
                Set<UUID> projectIds = needs.rewards().stream()
                        .map(set.catalog()::rewardEvenIfDeleted)
                        .filter(Objects::nonNull)
                        .map(Reward::projectId)
                        .collect(toSet());
                sharing.addAll(projectIds.size() > 1 ? projectIds : Set.of());
            }
        }
        set.projects().loadCurrencies(sharing, repository.currencies(sharing));
    }

    private void loadForEdit(Catalog catalog, Needs needs) {
        needs.edits().lookups().forEach(lookup -> catalog.loadAnswer(lookup, repository.answer(lookup)));
        for (UUID rewardId : needs.edits().addOnsOf()) {
            if (!needs.rewards().containsAll(repository.addOnsAndTheirMainRewards(rewardId))) {
                throw new LostRaceException("reward " + rewardId + " gained an add-on before it was locked");
            }
        }
    }
}
