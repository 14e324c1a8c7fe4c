package io.rewardstock.domain.reward;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A reward as callers see it. {@code available} is what fits under both caps, and null when unlimited. */
public record RewardView(
        UUID rewardId,
        UUID projectId,
        String name,
        @Nullable String description,
        long price,
        @Nullable Long totalQuantity,
        @Nullable Integer purchaseLimitPerPerson,
        @Nullable Integer holdSeconds,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt,
        long held,
        long sold,
        @Nullable Long available,
        SaleStatus status,
        List<OptionView> options,
        @Nullable UUID seatPlanId,
        @Nullable RoomView waitingRoom) {

    public enum SaleStatus {
        UPCOMING,
        AVAILABLE,
        SOLD_OUT,
        CLOSED
    }

    public record OptionView(
            UUID optionId,
            String name,
            long additionalPrice,
            @Nullable Long totalQuantity,
            long held,
            long sold,
            @Nullable Long available) {

        public static OptionView of(UUID optionId, OptionTerms terms, Counters own, Counters reward) {
            boolean unlimited = own.totalQuantity() == null && reward.totalQuantity() == null;
            return new OptionView(
                    optionId,
                    terms.name(),
                    terms.additionalPrice(),
                    own.totalQuantity(),
                    own.held(),
                    own.sold(),
                    unlimited ? null : Math.min(own.remaining(), reward.remaining()));
        }
    }

    public record RoomView(int maxActive, @Nullable Integer graceSeconds, int waiting, int active) {}

    public static RewardView of(Reward reward, Instant now) {
        List<OptionView> options = reward.options().stream()
                .map(option -> OptionView.of(option.id(), option.terms(), option.counters(), reward.counters()))
                .toList();
        return of(
                reward.id(),
                reward.projectId(),
                reward.terms(),
                reward.counters(),
                options,
                reward.seatPlanId(),
                reward.room(),
                now);
    }

    public static RewardView of(
            UUID rewardId,
            UUID projectId,
            RewardTerms terms,
            Counters counters,
            List<OptionView> options,
            @Nullable UUID seatPlanId,
            Room room,
            Instant now) {
        Long available = available(counters, options);
        Integer maxActive = room.maxActive();
        return new RewardView(
                rewardId,
                projectId,
                terms.name(),
                terms.description(),
                terms.price(),
                counters.totalQuantity(),
                terms.purchaseLimitPerPerson(),
                terms.holdSeconds(),
                terms.opensAt(),
                terms.closesAt(),
                counters.held(),
                counters.sold(),
                available,
                status(terms, available, now),
                options,
                seatPlanId,
                maxActive == null ? null : new RoomView(maxActive, room.graceSeconds(), room.waiting(), room.active()));
    }

    private static @Nullable Long available(Counters counters, List<OptionView> options) {
        long cap = counters.remaining();
        long sum = options.isEmpty() ? cap : 0;
        for (OptionView option : options) {
            Long available = option.available();
            if (available == null) {
                return null;
            }
            sum += Math.min(available, cap - sum);
        }
        return options.isEmpty() && counters.totalQuantity() == null ? null : sum;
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
