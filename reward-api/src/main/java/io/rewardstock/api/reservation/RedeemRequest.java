package io.rewardstock.api.reservation;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.reservation.Items;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record RedeemRequest(
        @Schema(description = "Names one scan or parcel, and is the same on every resend", requiredMode = REQUIRED)
        @Nullable
        UUID redemptionId,

        @ArraySchema(minItems = 0, maxItems = Items.MAX_ITEMS)
        @Schema(description = "Units that the reservation has. With none, all that are left")
        @Nullable
        List<ItemRequest> items,

        @Schema(maxLength = 200) @Nullable String reason) {

    public Redeem command(UUID fundingId, Caller caller) {
        return new Redeem(
                fundingId,
                caller,
                Required.field("redemptionId", redemptionId),
                items == null ? List.of() : ItemRequest.toItems(items),
                reason);
    }
}
