package io.rewardstock.infra.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.reservation.EventType;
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
        int revision,
        List<ItemResponse> items,
        long totalAmount,

        @Schema(description = "Who took the step; null if it was stored without one") @Nullable
        String actor,

        @Schema(description = "For REDEEMED and UNREDEEMED") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        UUID redemptionId,

        @Schema(description = "For TRANSFERRED") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        UUID fromUserId,

        @Schema(description = "For TRANSFERRED of a part: the other side")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        UUID otherFundingId) {
    public static EventResponse of(EventFeed.Event event) {
        return new EventResponse(
                event.type(),
                event.at(),
                event.fundingId(),
                event.userId(),
                event.revision(),
                ItemResponse.of(event.items()),
                event.totalAmount(),
                event.actor(),
                event.note().redemptionId(),
                event.note().fromUserId(),
                event.note().otherFundingId());
    }
}
