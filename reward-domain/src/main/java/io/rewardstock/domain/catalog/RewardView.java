package io.rewardstock.domain.catalog;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.rewardstock.domain.reward.Hall;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.reward.Room;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A reward as callers see it. {@code available} is what fits under all caps and pools, and null when unlimited. */
public record RewardView(
        UUID rewardId,
        UUID projectId,
        @JsonUnwrapped RewardTerms terms,
        long held,
        long sold,
        @Nullable Long available,
        SaleStatus status,
        List<OptionView> options,
        @Nullable UUID seatPlanId,
        @Nullable RoomView waitingRoom,
        int revision,
        @Nullable Cancellation ending) {
    /**
     * @param remaining the reservations that it has not reached yet
     * @param skipped those that keep some of what it covers, because that is redeemed
     */
    public record Cancellation(
            Cancellation.Outcome outcome, Instant at, boolean refundRedeemed, long remaining, long skipped) {
        public enum Outcome {
            CANCELLED
        }
    }

    public enum SaleStatus {
        UPCOMING,
        AVAILABLE,
        SOLD_OUT,
        CLOSED
    }

    public record OptionView(
            UUID optionId,
            @JsonUnwrapped OptionTerms terms,
            long held,
            long sold,
            @Nullable Long available) {}

    public record RoomView(int maxActive, @Nullable Integer graceSeconds, int waiting, int active) {}

    public static RewardView of(Catalog catalog, Reward reward, Instant now) {
        RewardTerms terms = reward.terms();
        Long available = unlessUnlimited(available(catalog, reward));
        Hall hall = reward.hall();
        Room room = reward.room();
        Instant cancelledAt = reward.cancelledAt();
        Integer maxActive = room.maxActive();
        return new RewardView(
                reward.id(),
                reward.projectId(),
                terms.withOptionRequired(reward.optionRequired()),
                reward.counters().held(),
                reward.counters().sold(),
                available,
                status(terms, available, now),
                reward.options().list().stream()
                        .map(option -> view(catalog, reward, option))
                        .toList(),
                hall == null ? null : hall.planId(),
                maxActive == null ? null : new RoomView(maxActive, room.graceSeconds(), room.waiting(), room.active()),
                reward.revision(),
                cancelledAt == null
                        ? null
                        : new Cancellation(
                                Cancellation.Outcome.CANCELLED, cancelledAt, reward.cancelRefundsRedeemed(), 0, 0));
    }

    /** A reward's row does not say how far its cancellation has got. */
    public RewardView withProgress(long remaining, long skipped) {
        return new RewardView(
                rewardId,
                projectId,
                terms,
                held,
                sold,
                available,
                status,
                options,
                seatPlanId,
                waitingRoom,
                revision,
                ending == null
                        ? null
                        : new Cancellation(ending.outcome(), ending.at(), ending.refundRedeemed(), remaining, skipped));
    }

    private static OptionView view(Catalog catalog, Reward reward, RewardOption option) {
        return new OptionView(
                option.id(),
                option.terms(),
                option.counters().held(),
                option.counters().sold(),
                unlessUnlimited(catalog.available(reward, option)));
    }

    private static long available(Catalog catalog, Reward reward) {
        long cap = catalog.available(reward, null);
        long sum = reward.needsOption() ? 0 : cap;
        // Ticket types of one category share its seats.
        Map<@Nullable String, Long> seatsLeft = new HashMap<>();
        for (RewardOption option : reward.options().list()) {
            String category = option.terms().category();
            long seats = seatsLeft.computeIfAbsent(category, same -> catalog.pickable(reward, category));
            long units = option.terms().onSale()
                    ? Math.min(catalog.available(reward, option), Math.min(seats, cap - sum))
                    : 0;
            seatsLeft.put(category, seats - units);
            sum += units;
        }
        return sum;
    }

    private static @Nullable Long unlessUnlimited(long units) {
        return units == Long.MAX_VALUE ? null : units;
    }

    private static SaleStatus status(RewardTerms terms, @Nullable Long available, Instant now) {
        if (terms.closedAt(now)) {
            return SaleStatus.CLOSED;
        }
        if (terms.upcomingAt(now)) {
            return SaleStatus.UPCOMING;
        }
        return available != null && available == 0 ? SaleStatus.SOLD_OUT : SaleStatus.AVAILABLE;
    }
}
