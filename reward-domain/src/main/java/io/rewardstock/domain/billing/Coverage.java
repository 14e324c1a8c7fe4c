package io.rewardstock.domain.billing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a reservation's rewards an ending covers: a cancelled one, a failed project's, and an add-on whose main rewards in
 * the reservation are all covered by cancellations.
 */
public final class Coverage {
    /** From each reward that a cancellation covers to the cancelled one. */
    private final Map<UUID, UUID> cancellations = new HashMap<>();

    private final Function<UUID, BilledReward> rewards;

    public static Coverage of(List<ReservedItem> items, Function<UUID, BilledReward> rewards) {
        return new Coverage(items.stream().map(ReservedItem::rewardId).collect(toSet()), items, rewards);
    }

    /** @param earlier items that may name a main reward that has left */
    public Coverage(Set<UUID> rewardIds, List<ReservedItem> earlier, Function<UUID, BilledReward> rewards) {
        this.rewards = rewards;
        for (ReservedItem item : earlier) {
            if (item.cancelledWith() != null) {
                cancellations.put(item.rewardId(), item.cancelledWith());
            }
        }
        rewardIds.stream()
                .filter(id -> rewards.apply(id).cancellation() != null)
                .forEach(id -> cancellations.put(id, id));
        // An add-on may itself be a main reward, so this goes round until nothing is added.
        for (int known = 0; known < cancellations.size(); ) {
            known = cancellations.size();
            for (UUID rewardId : rewardIds) {
                List<UUID> mains = rewards.apply(rewardId).mains().stream()
                        .filter(rewardIds::contains)
                        .toList();
                if (cancellations.keySet().containsAll(mains)) {
                    latestOf(mains).ifPresent(last -> cancellations.putIfAbsent(rewardId, last));
                }
            }
        }
    }

    public boolean covers(UUID rewardId) {
        return cancellations.containsKey(rewardId) || rewards.apply(rewardId).failure() != null;
    }

    /** The cancelled reward that covers it, which for an add-on is the last of its main rewards to be cancelled. */
    public @Nullable UUID cancellationOf(UUID rewardId) {
        return cancellations.get(rewardId);
    }

    /** What is left of the items: those that are not covered, and the redeemed units of the others. */
    public List<ReservedItem> staying(List<ReservedItem> items) {
        return items.stream()
                .filter(item -> !covers(item.rewardId()) || item.redeemed() > 0)
                .map(item -> covers(item.rewardId()) ? redeemedPart(item) : item)
                .toList();
    }

    /** Whether {@link #staying} would take any units or any money. */
    public boolean takesFrom(List<ReservedItem> items) {
        return items.stream()
                .anyMatch(item -> covers(item.rewardId())
                        && (item.redeemed() < item.quantity()
                                || (item.itemAmount() > 0 && refundsRedeemed(item.rewardId()))));
    }

    /** The cancelled reward that its refund is booked under, or null if its project failed first. */
    @Nullable
    UUID causeOf(UUID rewardId) {
        UUID cancelled = cancellations.get(rewardId);
        BilledReward.Ended failure = rewards.apply(rewardId).failure();
        return cancelled == null
                        || (failure != null
                                && failure.at().isBefore(cancellation(cancelled).at()))
                ? null
                : cancelled;
    }

    /** The last to be cancelled, of the rewards that cover these. */
    Optional<UUID> latestOf(Collection<UUID> rewardIds) {
        return rewardIds.stream()
                .flatMap(id -> Stream.ofNullable(cancellations.get(id)))
                .max(Comparator.comparing(id -> cancellation(id).at()));
    }

    private ReservedItem redeemedPart(ReservedItem item) {
        List<Lot> used = item.takeRedeemed(new Lots(item.allLots()));
        UUID cancelled = cancellations.get(item.rewardId());
        return item.withLots(
                        refundsRedeemed(item.rewardId())
                                ? used.stream()
                                        .map(lot -> new Lot(lot.quantity(), 0, Map.of(), lot.seats()))
                                        .toList()
                                : used)
                .withCancelled(item.rewardId().equals(cancelled) ? item.cancelledWith() : cancelled);
    }

    private boolean refundsRedeemed(UUID rewardId) {
        UUID cancelled = cancellations.get(rewardId);
        BilledReward.Ended failure = rewards.apply(rewardId).failure();
        return (cancelled != null && cancellation(cancelled).refundRedeemed())
                || (failure != null && failure.refundRedeemed());
    }

    private BilledReward.Ended cancellation(UUID cancelledRewardId) {
        return requireNonNull(rewards.apply(cancelledRewardId).cancellation());
    }
}
