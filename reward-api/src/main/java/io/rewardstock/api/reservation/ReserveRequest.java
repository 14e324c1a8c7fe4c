package io.rewardstock.api.reservation;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Items;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record ReserveRequest(
        @Schema(description = "Chosen by the caller, and the same on every resend", requiredMode = REQUIRED)
        UUID fundingId,

        @ArraySchema(minItems = 1, maxItems = Items.MAX_ITEMS) @Schema(requiredMode = REQUIRED)
        List<ItemRequest> items,

        @Schema(description = Overrides.BYPASS) @Nullable List<Bypass> bypass,

        @Schema(maxLength = 200, description = "For the history. Only a plain reserve takes it") @Nullable
        String reason,

        @Schema(maxLength = 200, description = "Your order number, or a guest's name. Only a plain reserve takes it")
        @Nullable
        String reference,

        @Schema(description = ReserveRequest.SAME_SEATS + ". Only a plain reserve takes it") @Nullable
        Boolean sameSeats) {

    public static final String SAME_SEATS =
            "The items in halls that name no seats get the same seat labels in each hall";

    @Override
    public UUID fundingId() {
        return Required.field("fundingId", fundingId);
    }

    /** For joining and queueing. */
    public void requirePlain() {
        Required.absent("bypass", bypass);
        Required.absent("reason", reason);
        Required.absent("reference", reference);
        Required.absent("sameSeats", sameSeats);
    }
}
