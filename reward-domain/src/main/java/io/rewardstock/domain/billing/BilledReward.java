package io.rewardstock.domain.billing;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What billing needs to know of a reward.
 *
 * @param cancelledAt null also if it was cancelled only after its project had failed
 * @param mains the rewards that it is an add-on to
 */
public record BilledReward(UUID projectId, @Nullable Instant cancelledAt, boolean failed, List<UUID> mains) {
    public static BilledReward of(
            UUID projectId, @Nullable Instant cancelledAt, @Nullable Instant failedAt, List<UUID> mains) {
        boolean failedFirst = cancelledAt != null && failedAt != null && failedAt.isBefore(cancelledAt);
        return new BilledReward(projectId, failedFirst ? null : cancelledAt, failedAt != null, mains);
    }
}
