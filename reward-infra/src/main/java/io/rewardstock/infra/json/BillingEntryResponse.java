package io.rewardstock.infra.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.reservation.BillingEntry;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(name = "BillingEntry")
public record BillingEntryResponse(
        @Schema(description = "fundingId:revision:index. It never changes, so use it as a refund's idempotency key")
        String id,

        @Schema(example = "-5000", description = "Positive to charge and negative to refund, and never 0")
        long amount,

        UUID projectId,

        @Schema(example = "USD", description = "The project's present label")
        String currency,

        Instant at,
        BillingEntry.Cause cause,

        @Schema(description = "For REWARD_CANCELLED. The amount includes the add-ons that left with it")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        UUID cancelledRewardId,

        UUID fundingId,
        int revision,
        @Nullable String reference,
        @Nullable String actor,
        @Nullable String reason,

        @Schema(description = "With payerUserId: who pays it, or gets it back")
        UUID payerFundingId,

        UUID payerUserId,

        @Schema(
                types = {"boolean", "null"},
                description =
                        "False if you are to charge or refund it, true if the money had already moved, and null if that is not known")
        @Nullable
        Boolean settled) {

    public static BillingEntryResponse of(BilledEntry billed) {
        BillingEntry entry = billed.entry();
        return new BillingEntryResponse(
                billed.id(),
                entry.amount(),
                entry.projectId(),
                billed.currency(),
                entry.at(),
                entry.cause(),
                entry.cancelledRewardId(),
                billed.fundingId(),
                billed.revision(),
                billed.reference(),
                billed.actor(),
                billed.reason(),
                entry.payerFundingId(),
                entry.payerUserId(),
                entry.settled());
    }

    public static List<BillingEntryResponse> of(List<BilledEntry> entries) {
        return entries.stream().map(BillingEntryResponse::of).toList();
    }
}
