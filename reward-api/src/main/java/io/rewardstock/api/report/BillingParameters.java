package io.rewardstock.api.report;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.reservation.BillingEntry;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the list of billing entries, their totals and their export all take. */
public record BillingParameters(
        @Nullable UUID projectId,
        @Nullable UUID payerFundingId,
        @Nullable UUID payerUserId,
        BillingEntry.@Nullable Cause cause,
        @Nullable UUID cancelledRewardId,

        @Schema(description = "Entries whose settled is null match neither true nor false") @Nullable
        Boolean settled,

        @Schema(description = "Entries at or after this time") @Nullable
        Instant from,

        @Schema(description = "Entries before this time") @Nullable
        Instant before) {
    public BillingFilter toFilter(ProjectScope scope) {
        return new BillingFilter(
                scope, projectId, payerFundingId, payerUserId, cause, cancelledRewardId, settled, from, before);
    }
}
