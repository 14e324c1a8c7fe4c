package io.rewardstock.domain.execution;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Admission;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** Loads the merged needs of one batch. */
final class WorkingSetLoader {
    private final Ledger ledger;
    private final WorkingSet set;
    private final Set<Buyer> buyers = new HashSet<>();
    private final Set<Buyer> joiners = new HashSet<>();

    WorkingSetLoader(Ledger ledger, Map<UUID, Reward> rewards) {
        this.ledger = ledger;
        this.set = new WorkingSet(rewards, reward -> ledger.seatPlan(requireNonNull(reward.seatPlanId())));
    }

    WorkingSet load(List<Needs> batch, Instant now) {
        List<UUID> fundingIds = new ArrayList<>();
        Set<UUID> edited = new HashSet<>();
        for (Needs needs : batch) {
            if (needs.fundingId() != null) {
                fundingIds.add(needs.fundingId());
            } else if (needs.extra() == Needs.Extra.FRONT_OF_ROOM) {
                needs.rewardIds()
                        .forEach(rewardId -> fundingIds.addAll(loadFrontOfRoom(set.knownReward(rewardId), now)));
            } else {
                edited.addAll(needs.rewardIds());
            }
        }
        set.loadReservations(ledger.reservations(fundingIds));
        batch.forEach(needs -> findBuyers(needs, batch));

        // An edit earlier in the batch may bring in a limit or a room that the reward does not have yet.
        buyers.removeIf(buyer -> !edited.contains(buyer.rewardId())
                && !has(buyer, reward -> reward.terms().purchaseLimitPerPerson() != null));
        joiners.removeIf(buyer -> !has(buyer, reward -> reward.room().waiting() > 0));
        set.loadPurchases(ledger.purchases(buyers));
        set.loadWaitingFundings(ledger.waitingFundings(joiners));
        return set;
    }

    private List<UUID> loadFrontOfRoom(Reward reward, Instant now) {
        int limit = Admission.pageSize(reward, now);
        List<Waiter> waiters = limit == 0
                ? List.of()
                : ledger.frontOfRoom(reward.id(), party -> Admission.decidable(reward, party, now), limit, now);
        set.loadFrontOfRoom(reward.id(), waiters);
        return waiters.stream().map(Waiter::fundingId).toList();
    }

    private void findBuyers(Needs needs, List<Needs> batch) {
        UUID fundingId = needs.fundingId();
        UUID userId = needs.userId();
        if (needs.extra() == Needs.Extra.FRONT_OF_ROOM) {
            for (UUID rewardId : needs.rewardIds()) {
                for (Waiter waiter : set.frontOfRoom(rewardId)) {
                    addBuyers(
                            needs,
                            requireNonNull(set.reservation(waiter.fundingId())).userId());
                }
            }
        } else if (userId != null) {
            addBuyers(needs, userId);
        } else if (fundingId != null) {
            Reservation stored = set.reservation(fundingId);
            if (stored == null) {
                // An earlier command of this batch may be about to make the reservation.
                batch.stream()
                        .filter(other -> fundingId.equals(other.fundingId()))
                        .map(Needs::userId)
                        .filter(Objects::nonNull)
                        .forEach(maker -> addBuyers(needs, maker));
            } else if (needs.rewardIds().containsAll(stored.rewardIds())) {
                addBuyers(needs, stored.userId());
            } else {
                throw new LostRaceException("the rewards of funding " + fundingId + " changed before they were locked");
            }
        }
    }

    private void addBuyers(Needs needs, UUID userId) {
        if (needs.extra() != Needs.Extra.NONE) {
            for (UUID rewardId : needs.rewardIds()) {
                buyers.add(new Buyer(rewardId, userId));
                if (needs.extra() == Needs.Extra.PLACE) {
                    joiners.add(new Buyer(rewardId, userId));
                }
            }
        }
    }

    private boolean has(Buyer buyer, Predicate<Reward> test) {
        Reward reward = set.rewardEvenIfDeleted(buyer.rewardId());
        return reward != null && test.test(reward);
    }
}
