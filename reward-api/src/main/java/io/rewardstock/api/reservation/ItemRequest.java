package io.rewardstock.api.reservation;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The limits here only describe the API. {@link Items} enforces them. */
public record ItemRequest(
        @Schema(requiredMode = REQUIRED) @Nullable UUID rewardId,

        @Schema(description = "Needed when the reward has options") @Nullable
        UUID optionId,

        @Schema(example = "2", minimum = "1", maximum = "" + Items.MAX_QUANTITY, requiredMode = REQUIRED) @Nullable
        Integer quantity,

        @ArraySchema(minItems = 0, maxItems = Items.MAX_SEATS)
        @Schema(example = "[\"A-1\", \"A-2\"]", description = "As many as the quantity. With none, the service picks")
        @Nullable
        List<String> seats,

        @Schema(description = "Holds the nearest free seats in place of taken ones") @Nullable
        Fallback fallback,

        @Schema(
                description =
                        "Only in a change: the reservationId of an item. Added units cost what those that come off it did")
        @Nullable
        UUID keepPriceOf,

        @Schema(
                minimum = "0",
                description =
                        "The price of the whole line, in place of the reward's, with the override scope. Only in a plain reserve, a change or an import")
        @Nullable
        Long itemAmount) {

    public enum Fallback {
        NEAREST
    }

    public static List<Item> toItems(@Nullable List<ItemRequest> requests) {
        return Required.each("items", requests, request -> {
            Required.absent("keepPriceOf", request.keepPriceOf);
            return request.toItem();
        });
    }

    Item toItem() {
        return new Item(
                Required.field("rewardId", rewardId),
                optionId,
                Required.field("quantity", quantity),
                seats == null ? List.of() : Required.each("seats", seats, seat -> seat),
                fallback != null,
                itemAmount);
    }
}
