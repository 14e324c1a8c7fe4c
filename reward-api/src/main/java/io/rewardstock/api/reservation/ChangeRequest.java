package io.rewardstock.api.reservation;

import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.Items;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record ChangeRequest(
        @NotNull @ArraySchema(minItems = 1, maxItems = Items.MAX_ITEMS)
        List<ItemRequest> items,

        @Schema(example = "1", description = "Give it to make resending safe") @Nullable
        Integer expectedRevision,

        @Schema(description = Bypasses.DESCRIPTION) @Nullable
        List<Bypass> bypass) {

    public Change command(UUID fundingId, Caller caller) {
        if (caller.isPage()) {
            Bypasses.refuse(bypass);
        }
        return new Change(fundingId, caller, ItemRequest.toItems(items), expectedRevision, Bypasses.of(bypass));
    }
}
