package io.rewardstock.api.reservation;

import static io.rewardstock.api.reservation.ReservationCommandController.USER;

import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.exchange.Reply;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.execution.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.reservation.Actor;
import io.rewardstock.domain.reservation.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Redeeming itself is a call that a crowd makes, and is with the others of those. */
@RestController
@RequestMapping("/internal/reservations/{fundingId}")
@Tag(name = "After the sale")
class AfterSaleController {
    private final StockCommands stock;

    AfterSaleController(StockCommands stock) {
        this.stock = stock;
    }

    @Operation(summary = "Undo a redemption", description = "Undoing it again is answered 200.")
    @Refuses({Code.RESERVATION_NOT_FOUND, Code.REDEMPTION_NOT_FOUND})
    @DeleteMapping("/redemptions/{redemptionId}")
    Reply<ReservationResponse> unredeem(
            @RequestAttribute Actor actor,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @PathVariable UUID redemptionId,
            @RequestParam(required = false) @Nullable String reason) {
        return ReservationResponse.reply(
                stock.submit(new Unredeem(fundingId, Caller.service(userId), redemptionId, reason), actor));
    }
}
