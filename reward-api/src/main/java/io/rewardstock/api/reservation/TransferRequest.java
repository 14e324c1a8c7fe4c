package io.rewardstock.api.reservation;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferPart;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

record TransferRequest(
        @NotNull UUID toUserId,

        @Schema(description = "With items: the id of the part, and the same on every resend") @Nullable
        UUID newFundingId,

        @ArraySchema(minItems = 0, maxItems = Items.MAX_ITEMS)
        @Schema(description = "Units that the reservation has. With none, it goes whole")
        @Nullable
        List<ItemRequest> items,

        @Nullable Integer expectedRevision,

        @Schema(description = "PURCHASE_LIMIT, with the override scope") @Nullable
        List<Bypass> bypass,

        @Schema(maxLength = 200) @Nullable String reason) {
    Command<Reservation> command(UUID fundingId, Caller caller) {
        TransferTerms gift = new TransferTerms(toUserId, expectedRevision, Overrides.bypass(bypass), reason);
        boolean whole = items == null || items.isEmpty();
        if (whole != (newFundingId == null)) {
            throw new RefusalException(
                    whole
                            ? Refusal.invalid("items", "must name the part that goes to newFundingId")
                            : Refusal.invalid("newFundingId", "is required with items"));
        }
        return newFundingId == null
                ? new Transfer(fundingId, caller, gift)
                : new TransferPart(fundingId, caller, gift, newFundingId, ItemRequest.toItems(items));
    }
}
