package io.rewardstock.infra.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.reservation.ReservedItem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(name = "ReservedItem")
public record ItemResponse(
        UUID reservationId,
        UUID rewardId,
        @Schema(types = {"string", "null"}) @Nullable UUID optionId,
        @Schema(example = "2") int quantity,
        @Schema(example = "60000") long itemAmount,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> seats,

        @Schema(description = "Units that have been shipped or used")
        int redeemed,

        @Schema(description = "Only with seats") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        List<String> redeemedSeats) {

    public static List<ItemResponse> of(List<ReservedItem> items) {
        return items.stream()
                .map(item -> new ItemResponse(
                        item.reservationId(),
                        item.rewardId(),
                        item.optionId(),
                        item.quantity(),
                        item.itemAmount(),
                        item.seats(),
                        item.redeemed(),
                        item.seats().isEmpty() ? null : item.redeemedSeats()))
                .toList();
    }
}
