package io.rewardstock.api.reservation;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.json.BillingEntryResponse;
import io.rewardstock.infra.json.ItemResponse;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(name = "Step", description = "The owner, the status, the items and the total are as they stood after it")
record StepResponse(
        EventType type,
        Instant at,
        @Nullable String actor,
        @Nullable String reason,
        UUID userId,
        Status status,
        List<ItemResponse> items,

        @Schema(description = "Only when a history's later steps have 3 MB of items. The feed has them all")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean itemsOmitted,

        long totalAmount,
        List<BillingEntryResponse> billing,

        @Schema(description = "For EXTENDED: the deadline that it set, if it set one")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Instant expiresAt,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable UUID redemptionId,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable UUID fromUserId,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable UUID otherFundingId) {

    static StepResponse of(ReservationQueries.Step step) {
        EventFeed.Event event = step.event();
        return new StepResponse(
                event.type(),
                event.at(),
                event.actor(),
                event.note().reason(),
                event.userId(),
                event.status(),
                ItemResponse.of(event.items()),
                !step.withItems(),
                event.totalAmount(),
                BillingEntryResponse.of(event.billing()),
                step.expiresAt(),
                event.note().redemptionId(),
                event.note().fromUserId(),
                event.note().otherFundingId());
    }
}
