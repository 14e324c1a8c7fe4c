package io.rewardstock.api.backer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rewardstock.api.access.Backer;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.reservation.ChangeRequest;
import io.rewardstock.api.reservation.ItemRequest;
import io.rewardstock.api.reservation.ReservationResponse;
import io.rewardstock.api.waitingroom.WaitingRoomCalls;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.command.sales.Extend;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.waitingroom.Turn;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What a backer may do. There is no confirming here: only the platform knows that money arrived. */
@RestController
@RequestMapping("/api")
class HoldController {
    /** A page that has left for checkout cannot ask for its turn, and keeps its places in rooms for this long. */
    private static final Duration TIME_TO_PAY = Duration.ofMinutes(15);

    /** The key makes resending safe. The funding's id is derived from it, so a page cannot take one of the platform's. */
    record HoldRequest(
            @NotNull UUID key,

            @NotNull @ArraySchema(minItems = 1, maxItems = Items.MAX_ITEMS)
            List<ItemRequest> items) {
        UUID fundingId(Backer backer) {
            return UUID.nameUUIDFromBytes(
                    (backer.caller().userId() + " " + backer.projectId() + " " + key).getBytes(UTF_8));
        }
    }

    private final StockCommands stock;
    private final WaitingRoomCalls waiting;
    private final Clock clock;

    HoldController(StockCommands stock, WaitingRoomCalls waiting, Clock clock) {
        this.clock = clock;
        this.stock = stock;
        this.waiting = waiting;
    }

    @PostMapping(path = "/reservations", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> reserve(@AuthenticationPrincipal Backer backer, @Valid @RequestBody HoldRequest body) {
        return ReservationResponse.reply(stock.submit(
                new Reserve(body.fundingId(backer), backer.caller(), ItemRequest.toItems(body.items())), Actor.BACKER));
    }

    @PostMapping(path = "/waits", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> join(@AuthenticationPrincipal Backer backer, @Valid @RequestBody HoldRequest body) {
        return waiting.join(body.fundingId(backer), backer.caller(), body.items(), Actor.BACKER);
    }

    @PostMapping("/away")
    Reply<Void> leaveToPay(@AuthenticationPrincipal Backer backer) {
        return waiting.excuse(backer.share(), backer.caller(), clock.instant().plus(TIME_TO_PAY));
    }

    @GetMapping("/reservations/{fundingId}/turn")
    Reply<Turn> turn(@AuthenticationPrincipal Backer backer, @PathVariable UUID fundingId) {
        return waiting.turn(backer.share(), fundingId, backer.caller());
    }

    @PutMapping(path = "/reservations/{fundingId}/items", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ReservationResponse> change(
            @AuthenticationPrincipal Backer backer,
            @PathVariable UUID fundingId,
            @Valid @RequestBody ChangeRequest body) {
        return ReservationResponse.reply(stock.submit(body.command(fundingId, backer.caller(), false), Actor.BACKER));
    }

    @PostMapping("/reservations/{fundingId}/extend")
    Reply<ReservationResponse> extend(@AuthenticationPrincipal Backer backer, @PathVariable UUID fundingId) {
        return ReservationResponse.reply(stock.submit(new Extend(fundingId, backer.caller()), Actor.BACKER));
    }

    @DeleteMapping("/reservations/{fundingId}")
    Reply<ReservationResponse> release(@AuthenticationPrincipal Backer backer, @PathVariable UUID fundingId) {
        return ReservationResponse.reply(stock.submit(new Restore(fundingId, backer.caller()), Actor.BACKER));
    }
}
