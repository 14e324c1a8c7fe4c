package io.rewardstock.api.reservation;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.ChangeFromHold;
import io.rewardstock.domain.command.sales.ReservationCommand;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public record ChangeRequest(
        @NotNull @ArraySchema(minItems = 1, maxItems = Items.MAX_ITEMS)
        List<ItemRequest> items,

        @Schema(example = "1", description = "Give it to make resending safe") @Nullable
        Integer expectedRevision,

        @Schema(description = Overrides.BYPASS) @Nullable List<Bypass> bypass,

        @Schema(description = "The total after the change") @Nullable
        Long expectedAmount,

        @Schema(maxLength = 200) @Nullable String reason,

        @Schema(description = SETTLED) @Nullable Boolean settled,

        @Schema(description = PAYER) @Nullable UUID payerFundingId,

        @Nullable UUID payerUserId,

        @Schema(description = "The fundingId of a hold whose units join this paid order. It needs expectedRevision")
        @Nullable
        UUID fromHold) {
    public static final String SETTLED =
            "True if the money has moved already, as with a chargeback. Its entries are then not due";
    public static final String PAYER =
            "With settled and payerUserId: the payment that moved. Required if there are several payers";

    public ReservationCommand command(UUID fundingId, Caller caller, boolean dryRun) {
        if (caller.isPage()) {
            Required.absent("bypass", bypass);
            Required.absent("reason", reason);
            Required.absent("settled", settled);
            Required.absent("payerFundingId", payerFundingId);
            Required.absent("payerUserId", payerUserId);
            Required.absent("fromHold", fromHold);
        }
        List<Item> wanted =
                caller.isPage() ? ItemRequest.toItems(items) : Required.each("items", items, ItemRequest::toItem);
        Map<Integer, UUID> keepPriceOf = new HashMap<>();
        IntStream.range(0, items.size())
                .forEach(
                        i -> keepPriceOf.compute(i, (same, none) -> items.get(i).keepPriceOf()));
        Change change = new Change(
                fundingId,
                caller,
                wanted,
                expectedRevision,
                Overrides.bypass(bypass),
                new Change.Pricing(
                        keepPriceOf, expectedAmount, dryRun, Settled.of(settled, payerFundingId, payerUserId)),
                reason);
        return fromHold == null ? change : new ChangeFromHold(change, fromHold);
    }
}
