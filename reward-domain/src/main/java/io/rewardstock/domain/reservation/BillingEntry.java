package io.rewardstock.domain.reservation;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Money that one step moves.
 *
 * @param amount positive to charge and negative to refund, and never 0
 * @param cancelledRewardId only with {@code REWARD_CANCELLED}
 * @param settled whether the money had already moved when the step was made, or null if that is not known
 * @param at the time of its step, or for an import when the money moved
 */
public record BillingEntry(
        UUID projectId,
        long amount,
        Cause cause,
        @Nullable UUID cancelledRewardId,
        UUID payerFundingId,
        UUID payerUserId,
        @Nullable Boolean settled,
        Instant at) {

    public BillingEntry(
            Payment moved, Cause cause, @Nullable UUID cancelledRewardId, @Nullable Boolean settled, Instant at) {
        this(
                moved.projectId(),
                moved.amount(),
                cause,
                cancelledRewardId,
                moved.fundingId(),
                moved.userId(),
                settled,
                at);
    }

    public enum Cause {
        CONFIRMED,
        CHANGED,
        RESTORED,
        REWARD_CANCELLED,
        PROJECT_FAILED,
        IMPORTED
    }
}
