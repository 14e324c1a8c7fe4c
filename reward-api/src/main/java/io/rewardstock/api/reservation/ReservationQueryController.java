package io.rewardstock.api.reservation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.infra.json.EventResponse;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal")
@Tag(name = "Reading reservations")
class ReservationQueryController {

    /** In steps times items and seats. A longer history would hold up everyone's single reads. */
    private static final int SHORT_HISTORY = 200;

    private final ReadExecutor reads;
    private final ReadExecutor historyBulkhead;
    private final ReadExecutor listBulkhead;
    private final ReadExecutor feedBulkhead;
    private final ReservationQueries reservations;
    private final EventFeed feed;

    ReservationQueryController(
            ReadExecutor reads,
            @Qualifier("historyBulkhead") ReadExecutor historyBulkhead,
            @Qualifier("listBulkhead") ReadExecutor listBulkhead,
            @Qualifier("feedBulkhead") ReadExecutor feedBulkhead,
            ReservationQueries reservations,
            EventFeed feed) {
        this.historyBulkhead = historyBulkhead;
        this.listBulkhead = listBulkhead;
        this.feedBulkhead = feedBulkhead;
        this.reads = reads;
        this.reservations = reservations;
        this.feed = feed;
    }

    @Operation(summary = "Read a reservation and its history")
    @Refuses(Code.RESERVATION_NOT_FOUND)
    @RequiresScope({Scope.READ, Scope.REDEEM})
    @GetMapping("/reservations/{fundingId}")
    Reply<ReservationResponse> readReservation(@RequestAttribute ProjectScope scope, @PathVariable UUID fundingId) {
        return Reply.ok(reads.submit(scope, () -> reservations.find(scope, fundingId))
                        .thenCompose(found -> found.either(
                                reservation -> (hasShortHistory(reservation) ? reads : historyBulkhead)
                                        .fetch(
                                                scope,
                                                () -> ReservationResponse.of(
                                                        reservation, reservations.history(scope, reservation))),
                                refusal -> completedFuture(refusal.<ReservationResponse>outcome()))))
                .large();
    }

    private static boolean hasShortHistory(Reservation reservation) {
        return (long) reservation.revision()
                        * reservation.items().stream()
                                .mapToInt(item -> 1 + item.seats().size())
                                .sum()
                <= SHORT_HISTORY;
    }

    @Operation(summary = "List reservations")
    @RequiresScope(Scope.READ)
    @GetMapping("/reservations")
    Reply<Page<ReservationResponse>> listReservations(
            @RequestAttribute ProjectScope scope,
            @ParameterObject FilterParameters filter,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(listBulkhead.fetch(
                        scope,
                        () -> reservations
                                .list(filter.toFilter(scope), after, size)
                                .map(ReservationResponse::of)))
                .large();
    }

    @Operation(
            summary = "Follow the event feed",
            description = "next is never null. A reader that follows it misses nothing and sees nothing twice.")
    @RequiresScope(Scope.READ)
    @GetMapping("/events")
    Reply<Page<EventResponse>> readEvents(
            @RequestAttribute ProjectScope scope,
            @RequestParam(required = false) @Nullable UUID projectId,
            @Parameter(description = "Begins at the first event at or after this time")
                    @RequestParam(required = false)
                    @Nullable
                    Instant from,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(feedBulkhead.fetch(
                        scope,
                        () -> feed.read(scope, projectId, after, from == null ? 0 : feed.positionBefore(from), size)
                                .map(EventResponse::of)))
                .large();
    }
}
