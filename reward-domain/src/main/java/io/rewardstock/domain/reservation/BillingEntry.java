package io.rewardstock.domain.reservation;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Money that one step moves.
 *
 * @param amount positive to charge and negative to refund, and never 0
 * @param cancelledRewardId only with {@code REWARD_CANCELLED}
 * @param settled whether the money had already moved when the step was made, or null if that is not known
 */
public record BillingEntry(
        UUID projectId,
        long amount,
        Cause cause,
        @Nullable UUID cancelledRewardId,
        UUID payerFundingId,
        UUID payerUserId,
        @Nullable Boolean settled) {
    public enum Cause {
        CONFIRMED,
        CHANGED,
        RESTORED,
        REWARD_CANCELLED,
        PROJECT_FAILED,
        IMPORTED
    }
}
