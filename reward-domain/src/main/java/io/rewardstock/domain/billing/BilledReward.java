package io.rewardstock.domain.billing;

import io.rewardstock.domain.project.Ending;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What billing needs to know of a reward.
 *
 * @param failure its project's
 * @param mains the rewards that it is an add-on to
 */
public record BilledReward(
        UUID projectId,
        @Nullable Ended cancellation,
        @Nullable Ended failure,
        List<UUID> mains) {
    public record Ended(Instant at, boolean refundRedeemed) {}

    public static BilledReward of(
            UUID projectId,
            @Nullable Instant cancelledAt,
            boolean cancelRefundsRedeemed,
            @Nullable Ending ending,
            List<UUID> mains) {
        return new BilledReward(
                projectId,
                cancelledAt == null ? null : new Ended(cancelledAt, cancelRefundsRedeemed),
                ending != null && Ending.failed(ending) ? new Ended(ending.endedAt(), ending.refundRedeemed()) : null,
                mains);
    }
}
