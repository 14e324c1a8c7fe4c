package io.rewardstock.api.reservation;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.billing.Billing;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Import;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

record BatchRequest(@NotNull @Size(min = 1, max = 500) List<BatchCommand> commands) {
    enum Type {
        RESERVE,
        CONFIRM,
        RESTORE,
        REDEEM,
        IMPORT
    }

    record PastRefund(
            @Schema(minimum = "1", requiredMode = REQUIRED) @Nullable
            Long amount,

            @Schema(requiredMode = REQUIRED) @Nullable Instant at) {
        Billing.PastRefund toRefund() {
            return new Billing.PastRefund(Required.field("amount", amount), Required.field("at", at));
        }
    }

    record BatchCommand(
            @Schema(requiredMode = REQUIRED) @Nullable Type type,
            @Schema(requiredMode = REQUIRED) @Nullable UUID userId,
            @Schema(requiredMode = REQUIRED) @Nullable UUID fundingId,

            @Schema(description = "For RESERVE, REDEEM and IMPORT") @Nullable
            List<ItemRequest> items,

            @Schema(description = "For REDEEM") @Nullable UUID redemptionId,
            @Schema(description = "For CONFIRM") @Nullable Long expectedAmount,
            @Schema(description = "For RESERVE") @Nullable List<Bypass> bypass,

            @Schema(description = "For RESERVE. " + ReserveRequest.SAME_SEATS) @Nullable
            Boolean sameSeats,

            @Schema(description = "For any but CONFIRM") @Nullable
            String reason,

            @Schema(maxLength = 200, description = "For RESERVE and IMPORT: your order number, or a guest's name")
            @Nullable
            String reference,

            @Schema(description = "For IMPORT, which needs it: when the order was made") @Nullable
            Instant createdAt,

            @Schema(description = "For IMPORT: when the order was paid") @Nullable
            Instant confirmedAt,

            @Schema(description = "For IMPORT: the deadline of an unpaid order") @Nullable
            Instant expiresAt,

            @ArraySchema(minItems = 0, maxItems = Import.Times.MAX_REFUNDS)
            @Schema(description = "For IMPORT: its part refunds so far")
            @Nullable
            List<PastRefund> refunds,

            @Schema(description = "For IMPORT: when the order was cancelled") @Nullable
            Instant restoredAt,

            @Schema(description = "For RESTORE. " + ChangeRequest.SETTLED) @Nullable
            Boolean settled,

            @Schema(description = ChangeRequest.PAYER) @Nullable
            UUID payerFundingId,

            @Nullable UUID payerUserId) {

        Command<Reservation> toCommand(Set<UUID> earlierFundings) {
            Type kind = Required.field("type", type);
            Caller caller = Caller.service(Required.field("userId", userId));
            UUID id = Required.field("fundingId", fundingId);
            if (!earlierFundings.add(id)) {
                throw RefusalException.invalid("fundingId", "is in this call twice");
            }
            only("items", items, Type.RESERVE, Type.REDEEM, Type.IMPORT);
            only("redemptionId", redemptionId, Type.REDEEM);
            only("bypass", bypass, Type.RESERVE);
            only("sameSeats", sameSeats, Type.RESERVE);
            only("reason", reason, Type.RESERVE, Type.RESTORE, Type.REDEEM, Type.IMPORT);
            only("reference", reference, Type.RESERVE, Type.IMPORT);
            only("createdAt", createdAt, Type.IMPORT);
            only("confirmedAt", confirmedAt, Type.IMPORT);
            only("expiresAt", expiresAt, Type.IMPORT);
            only("refunds", refunds, Type.IMPORT);
            only("restoredAt", restoredAt, Type.IMPORT);
            only("settled", settled, Type.RESTORE);
            only("payerFundingId", payerFundingId, Type.RESTORE);
            only("payerUserId", payerUserId, Type.RESTORE);
            only("expectedAmount", expectedAmount, Type.CONFIRM);
            return switch (kind) {
                case RESERVE ->
                    new Reserve(
                            id,
                            caller,
                            ItemRequest.toItems(items),
                            Overrides.bypass(bypass),
                            reason,
                            reference,
                            Boolean.TRUE.equals(sameSeats));
                case IMPORT ->
                    new Import(
                            id,
                            caller.userId(),
                            ItemRequest.toItems(items),
                            new Import.Times(
                                    Required.field("createdAt", createdAt),
                                    confirmedAt,
                                    expiresAt,
                                    refunds == null
                                            ? List.of()
                                            : Required.each("refunds", refunds, PastRefund::toRefund),
                                    restoredAt),
                            reference,
                            reason);
                case CONFIRM -> new Confirm(id, caller.userId(), expectedAmount);
                case RESTORE -> new Restore(id, caller, reason, null, Settled.of(settled, payerFundingId, payerUserId));
                case REDEEM -> new RedeemRequest(redemptionId, items, reason).command(id, caller);
            };
        }

        /** Generated clients send an empty list for one that was never set. */
        private void only(String field, @Nullable Object value, Type... owners) {
            if (value != null
                    && !List.of().equals(value)
                    && !Arrays.asList(owners).contains(type)) {
                throw RefusalException.invalid(field, "is not a field of " + type);
            }
        }
    }

    /** All of them, or a refusal that names the first at fault. */
    List<Command<Reservation>> toCommands() {
        Set<UUID> fundingIds = new HashSet<>();
        return Required.each("commands", commands, command -> command.toCommand(fundingIds));
    }
}
