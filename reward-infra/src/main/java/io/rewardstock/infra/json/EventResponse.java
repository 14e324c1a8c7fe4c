package io.rewardstock.infra.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Status;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(name = "Event")
public record EventResponse(
        EventType type,
        Instant at,
        UUID fundingId,
        UUID userId,

        @Schema(description = "Only if the reservation has one") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        String reference,

        int revision,
        @Schema(description = "After the step") Status status,
        List<ItemResponse> items,
        long totalAmount,

        @Schema(description = "What to charge or refund for this step")
        List<BillingEntryResponse> billing,

        @Schema(description = "Who took the step; null if it was stored without one") @Nullable
        String actor,

        @Schema(description = "For REDEEMED and UNREDEEMED") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        UUID redemptionId,

        @Schema(description = "For TRANSFERRED") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        UUID fromUserId,

        @Schema(description = "The other side, when a part was transferred or a hold was added to an order")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        UUID otherFundingId) {
    public static EventResponse of(EventFeed.Event event) {
        return new EventResponse(
                event.type(),
                event.at(),
                event.fundingId(),
                event.userId(),
                event.reference(),
                event.revision(),
                event.status(),
                ItemResponse.of(event.items()),
                event.totalAmount(),
                BillingEntryResponse.of(event.billing()),
                event.actor(),
                event.note().redemptionId(),
                event.note().fromUserId(),
                event.note().otherFundingId());
    }
}
