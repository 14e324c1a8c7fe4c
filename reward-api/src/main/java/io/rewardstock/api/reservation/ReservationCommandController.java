package io.rewardstock.api.reservation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.BufferedRequest;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.Inputs;
import io.rewardstock.api.input.OptionalBody;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.sales.Enqueue;
import io.rewardstock.domain.command.sales.Extend;
import io.rewardstock.domain.command.sales.ReservationCommand;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.rabbitmq.RabbitStatus;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal")
@Tag(name = "Reserving")
public class ReservationCommandController {
    public static final String USER = "X-User-Id";

    private final StockCommands stock;
    private final RabbitStatus broker;
    private final Inputs inputs;

    ReservationCommandController(StockCommands stock, RabbitStatus broker, Inputs inputs) {
        this.inputs = inputs;
        this.stock = stock;
        this.broker = broker;
    }

    @Operation(
            summary = "Queue a reserve through RabbitMQ",
            description = "The reservation at Location becomes PENDING or REJECTED.")
    @Refuses({
        Code.OPTION_REQUIRED,
        Code.WRONG_CATEGORY,
        Code.REWARD_NOT_FOUND,
        Code.OPTION_NOT_FOUND,
        Code.SEAT_NOT_FOUND,
        Code.SEAT_TAKEN,
        Code.PURCHASE_LIMIT,
        Code.FUNDING_CONFLICT,
        Code.QUEUE_NOT_CONFIGURED
    })
    @ResponseStatus(HttpStatus.ACCEPTED)
    @RequiresScope(Scope.SELL)
    @PostMapping(path = "/rewards/reserve-stock/queued", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> reserveQueued(
            @RequestAttribute Actor actor, @RequestHeader(USER) UUID userId, @RequestBody ReserveRequest body) {
        Enqueue command = new Enqueue(body.fundingId(), Caller.service(userId), ItemRequest.toItems(body.items()));
        body.requirePlain();
        if (!broker.configured()) {
            throw new RefusalException(Code.QUEUE_NOT_CONFIGURED.because(
                    "Queued reserving needs RabbitMQ; set spring.rabbitmq.addresses"));
        }
        return Reply.of(
                stock.submit(command, actor),
                queued -> new Reply.Content(
                        HttpStatus.ACCEPTED,
                        ReservationResponse.of(queued),
                        "/internal/reservations/" + queued.fundingId()));
    }

    @Operation(
            summary = "Replace the items in one step",
            description =
                    "On refusal the old items stay. With dryRun it answers what the change would, and stores nothing.")
    @Refuses({
        Code.OPTION_REQUIRED,
        Code.WRONG_CATEGORY,
        Code.RESERVATION_NOT_FOUND,
        Code.REWARD_NOT_FOUND,
        Code.OPTION_NOT_FOUND,
        Code.SEAT_NOT_FOUND,
        Code.OUT_OF_STOCK,
        Code.SEAT_TAKEN,
        Code.PURCHASE_LIMIT,
        Code.SALE_NOT_OPEN,
        Code.SALE_CLOSED,
        Code.WAITING_ROOM_REQUIRED,
        Code.RESERVATION_NOT_HELD,
        Code.RESERVATION_CHANGED,
        Code.RESERVATION_CLOSED,
        Code.RESERVATION_EXPIRED,
        Code.MAIN_REWARD_REQUIRED,
        Code.NOT_IN_RESERVATION,
        Code.ALREADY_REDEEMED
    })
    @RequiresScope(Scope.SELL)
    @PutMapping(path = "/reservations/{fundingId}/items", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> change(
            @RequestAttribute Actor actor,
            @RequestAttribute boolean overrides,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @Valid @RequestBody ChangeRequest body) {
        ReservationCommand command = body.command(fundingId, Caller.service(userId), dryRun);
        return ReservationResponse.reply(Overrides.submit(stock, command, actor, overrides));
    }

    record ExtendRequest(
            @Schema(description = "The deadline, earlier or later: in the future and within 90 days") @Nullable
            Instant expiresAt,

            @Schema(description = "With true, the reservation has no deadline until expiresAt or an ending sets one")
            @Nullable
            Boolean clearDeadline) {}

    @Operation(
            summary = "Restart a hold's timer, or set or clear its deadline",
            description = "With no body, a hold never lasts more than three hold lengths.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content =
                                    @Content(
                                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                                            schema = @Schema(implementation = ExtendRequest.class))))
    @Refuses({Code.RESERVATION_NOT_FOUND, Code.RESERVATION_NOT_HELD})
    @OptionalBody
    @RequiresScope(Scope.SELL)
    @PostMapping("/reservations/{fundingId}/extend")
    Reply<ReservationResponse> extend(
            @RequestAttribute Actor actor,
            @RequestHeader(USER) UUID userId,
            @PathVariable UUID fundingId,
            HttpServletRequest request) {
        // Read whatever its type, since callers of the plain form send any type with an empty body.
        // A generated client that is given no body sends null.
        ExtendRequest body = new String(BufferedRequest.body(request), UTF_8).matches("(null)?")
                ? new ExtendRequest(null, null)
                : inputs.body(request, UTF_8, ExtendRequest.class);
        return ReservationResponse.reply(stock.submit(
                new Extend(
                        fundingId, Caller.service(userId), body.expiresAt(), Boolean.TRUE.equals(body.clearDeadline())),
                actor));
    }
}
