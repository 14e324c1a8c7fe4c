package io.rewardstock.api.reservation;

import static io.rewardstock.api.reservation.ReservationCommandController.USER;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Transfers, and undoing a redemption. Redeeming is on the fast path. */
@RestController
@RequestMapping("/internal/reservations/{fundingId}")
@Tag(name = "After the sale")
class AfterSaleController {
    private final StockCommands stock;

    AfterSaleController(StockCommands stock) {
        this.stock = stock;
    }

    @Operation(
            summary = "Give a reservation, or some of its units, to another user",
            description = "It answers the reservation that toUserId now has. The same call again does nothing.")
    @Refuses({
        Code.RESERVATION_NOT_FOUND,
        Code.RESERVATION_NOT_HELD,
        Code.RESERVATION_CLOSED,
        Code.RESERVATION_CHANGED,
        Code.FUNDING_CONFLICT,
        Code.NOT_IN_RESERVATION,
        Code.ALREADY_REDEEMED,
        Code.MAIN_REWARD_REQUIRED,
        Code.PURCHASE_LIMIT,
        Code.REWARD_ENDED,
        Code.PROJECT_ENDED
    })
    @RequiresScope(Scope.SELL)
    @PostMapping(path = "/transfer", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> transfer(
            @RequestAttribute Actor actor,
            @RequestAttribute boolean overrides,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @Valid @RequestBody TransferRequest body) {
        Command<Reservation> command = body.command(fundingId, Caller.service(userId));
        return ReservationResponse.reply(Overrides.submit(stock, command, actor, overrides));
    }

    @Operation(
            summary = "Undo a redemption",
            description =
                    "Undoing it again is answered 200. With only the scope redeem, a key may undo its own for 15 minutes.")
    @Refuses({Code.RESERVATION_NOT_FOUND, Code.REDEMPTION_NOT_FOUND})
    @RequiresScope(Scope.REDEEM)
    @DeleteMapping("/redemptions/{redemptionId}")
    Reply<ReservationResponse> unredeem(
            @RequestAttribute boolean sells,
            @RequestAttribute Actor actor,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @PathVariable UUID redemptionId,
            @RequestParam(required = false) @Nullable String reason) {
        return ReservationResponse.reply(
                stock.submit(new Unredeem(fundingId, Caller.service(userId), redemptionId, reason, !sells), actor));
    }
}
