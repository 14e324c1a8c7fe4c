package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.reservation.BillingEntry;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which billing entries to read. A null part does not narrow them, and the times go by an entry's {@code at}.
 *
 * @param reader the projects that the caller may see
 */
public record BillingFilter(
        ProjectScope reader,
        @Nullable UUID projectId,
        @Nullable UUID payerFundingId,
        @Nullable UUID payerUserId,
        BillingEntry.@Nullable Cause cause,
        @Nullable UUID cancelledRewardId,
        @Nullable Boolean settled,
        @Nullable Instant from,
        @Nullable Instant before) {
    public static BillingFilter all(ProjectScope scope) {
        return new BillingFilter(scope, null, null, null, null, null, null, null, null);
    }

    public ProjectScope scope() {
        return reader.narrowedTo(projectId);
    }
}
