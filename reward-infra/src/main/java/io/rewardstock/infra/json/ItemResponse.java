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
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> seats) {

    public static List<ItemResponse> of(List<ReservedItem> items) {
        return items.stream()
                .map(item -> new ItemResponse(
                        item.reservationId(),
                        item.rewardId(),
                        item.optionId(),
                        item.quantity(),
                        item.itemAmount(),
                        item.seats()))
                .toList();
    }
}
