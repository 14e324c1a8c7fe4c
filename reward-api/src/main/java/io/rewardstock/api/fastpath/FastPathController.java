package io.rewardstock.api.fastpath;

import static io.rewardstock.api.reservation.ReservationCommandController.USER;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.reservation.ChangeRequest;
import io.rewardstock.api.reservation.ItemRequest;
import io.rewardstock.api.reservation.Overrides;
import io.rewardstock.api.reservation.RedeemRequest;
import io.rewardstock.api.reservation.ReservationResponse;
import io.rewardstock.api.reservation.ReserveRequest;
import io.rewardstock.api.waitingroom.WaitingRoomCalls;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.waitingroom.Turn;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/**
 * The routes that are called thousands of times a second. {@link FastPathFilter} serves them by these annotations.
 * Spring MVC reads them only to describe the routes and to refuse other methods on their paths.
 */
@RestController
@RequestMapping("/internal")
class FastPathController {
    private final StockCommands stock;
    private final WaitingRoomCalls waiting;

    FastPathController(StockCommands stock, WaitingRoomCalls waiting) {
        this.stock = stock;
        this.waiting = waiting;
    }

    @Tag(name = "Reserving")
    @Operation(
            summary = "Hold all of the items or none",
            description = "A repeat returns the reservation as it stands and takes nothing.")
    @Refuses({
        Code.OPTION_REQUIRED,
        Code.WRONG_CATEGORY,
        Code.REWARD_NOT_FOUND,
        Code.OPTION_NOT_FOUND,
        Code.SEAT_NOT_FOUND,
        Code.OUT_OF_STOCK,
        Code.SEAT_TAKEN,
        Code.PURCHASE_LIMIT,
        Code.SALE_NOT_OPEN,
        Code.SALE_CLOSED,
        Code.WAITING_ROOM_REQUIRED,
        Code.FUNDING_CONFLICT,
        Code.RESERVATION_CLOSED,
        Code.RESERVATION_NOT_HELD,
        Code.MAIN_REWARD_REQUIRED
    })
    @RequiresScope(Scope.SELL)
    @PostMapping(path = "/rewards/reserve-stock", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> reserve(
            @RequestAttribute Actor actor,
            @RequestAttribute boolean overrides,
            @RequestHeader(USER) UUID userId,
            @RequestBody ReserveRequest body) {
        Reserve command = new Reserve(
                body.fundingId(),
                Caller.service(userId),
                ItemRequest.toItems(body.items()),
                Overrides.bypass(body.bypass()),
                body.reason(),
                body.reference(),
                Boolean.TRUE.equals(body.sameSeats()));
        return ReservationResponse.reply(Overrides.submit(stock, command, actor, overrides));
    }

    @Tag(name = "Reserving")
    @Operation(
            summary = "Turn held into sold",
            description = "After expiry it takes the same stock again if that is free.")
    @Refuses({
        Code.RESERVATION_NOT_FOUND,
        Code.RESERVATION_CLOSED,
        Code.RESERVATION_EXPIRED,
        Code.RESERVATION_NOT_HELD,
        Code.RESERVATION_CHANGED
    })
    @HighPriority
    @RequiresScope(Scope.SELL)
    @PostMapping("/rewards/confirm-reservations/{fundingId}")
    Reply<ReservationResponse> confirm(
            @RequestAttribute Actor actor,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @RequestParam(required = false) @Nullable Long expectedAmount) {
        return ReservationResponse.reply(stock.submit(new Confirm(fundingId, userId, expectedAmount), actor));
    }

    @Tag(name = "Reserving")
    @Operation(
            summary = "Give held or sold units back, for good",
            description = "An unknown funding is closed, so that a reserve which comes later takes nothing.")
    @Refuses({Code.RESERVATION_NOT_FOUND, Code.RESERVATION_CHANGED, Code.RESERVATION_CLOSED, Code.ALREADY_REDEEMED})
    @HighPriority
    @RequiresScope(Scope.SELL)
    @PostMapping("/rewards/restore-stock/{fundingId}")
    Reply<ReservationResponse> restore(
            @RequestAttribute Actor actor,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @RequestParam(required = false) @Nullable String reason,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @Parameter(description = ChangeRequest.SETTLED) @RequestParam(required = false) @Nullable Boolean settled,
            @Parameter(description = ChangeRequest.PAYER) @RequestParam(required = false) @Nullable UUID payerFundingId,
            @RequestParam(required = false) @Nullable UUID payerUserId) {
        return ReservationResponse.reply(stock.submit(
                new Restore(
                        fundingId,
                        Caller.service(userId),
                        reason,
                        expectedRevision,
                        Settled.of(settled, payerFundingId, payerUserId)),
                actor));
    }

    @Tag(name = "After the sale")
    @Operation(
            summary = "Mark sold units as shipped or used",
            description =
                    "It takes all that it names or nothing. The same redemptionId and body again is answered 200.")
    @Refuses({
        Code.RESERVATION_NOT_FOUND,
        Code.RESERVATION_NOT_HELD,
        Code.RESERVATION_CLOSED,
        Code.FUNDING_CONFLICT,
        Code.ALREADY_REDEEMED,
        Code.NOT_IN_RESERVATION,
        Code.REWARD_ENDED,
        Code.PROJECT_ENDED
    })
    @HighPriority
    @RequiresScope(Scope.REDEEM)
    @PostMapping(path = "/reservations/{fundingId}/redemptions", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> redeem(
            @RequestAttribute Actor actor,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @RequestBody RedeemRequest body) {
        return ReservationResponse.reply(stock.submit(body.command(fundingId, Caller.service(userId)), actor));
    }

    @Tag(name = "Waiting room")
    @Operation(
            summary = "Take a place",
            description = "The body has one item and no seats. Where there is no room, this reserves.")
    @Refuses({
        Code.OPTION_REQUIRED,
        Code.REWARD_NOT_FOUND,
        Code.OPTION_NOT_FOUND,
        Code.OUT_OF_STOCK,
        Code.PURCHASE_LIMIT,
        Code.SALE_NOT_OPEN,
        Code.SALE_CLOSED,
        Code.FUNDING_CONFLICT,
        Code.RESERVATION_CLOSED,
        Code.RESERVATION_NOT_HELD,
        Code.ALREADY_WAITING,
        Code.MAIN_REWARD_REQUIRED
    })
    @RequiresScope(Scope.SELL)
    @PostMapping(path = "/rewards/join-waiting-room", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> join(
            @RequestAttribute Actor actor, @RequestHeader(USER) UUID userId, @RequestBody ReserveRequest body) {
        body.requirePlain();
        return waiting.join(body.fundingId(), Caller.service(userId), body.items(), actor);
    }

    @Tag(name = "Waiting room")
    @Operation(summary = "Ask for one's turn", description = "This also shows that the waiter is still there.")
    @Refuses({Code.FORBIDDEN, Code.RESERVATION_NOT_FOUND})
    @RequiresScope(Scope.READ)
    @GetMapping("/reservations/{fundingId}/turn")
    Reply<Turn> askTurn(
            @RequestAttribute ProjectScope scope, @RequestHeader(USER) UUID userId, @PathVariable UUID fundingId) {
        return waiting.turn(scope, fundingId, Caller.service(userId));
    }
}
