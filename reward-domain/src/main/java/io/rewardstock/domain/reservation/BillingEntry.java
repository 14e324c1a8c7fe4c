package io.rewardstock.domain.reservation;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Money that one step moves.
 *
 * @param amount positive to charge and negative to refund, and never 0
 * @param cancelledRewardId only with {@code REWARD_CANCELLED}
 */
public record BillingEntry(
        UUID projectId,
        long amount,
        Cause cause,
        @Nullable UUID cancelledRewardId,
        UUID payerFundingId,
        UUID payerUserId) {
    public enum Cause {
        CONFIRMED,
        CHANGED,
        RESTORED,
        REWARD_CANCELLED,
        PROJECT_FAILED,
        IMPORTED
    }
}
