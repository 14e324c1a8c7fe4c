package io.rewardstock.infra.redis;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.sales.NewReservation;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.text.RequestId;
import io.rewardstock.infra.metrics.MicrometerStockMetrics;
import io.rewardstock.infra.postgres.connection.DatabaseMonitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Turns the losers of a race for named seats away before they take a lock or send a message. It grants nothing. */
public final class SeatGate implements StockCommands {
    private final StockCommands next;
    private final SeatClaims claims;
    private final RequestPrecheck form;
    private final ReadExecutor reads;
    private final RewardQueries rewards;
    private final ReservationQueries reservations;
    private final DatabaseMonitor database;
    private final MicrometerStockMetrics metrics;
    private final AsyncLoadingCache<UUID, Integer> limits;

    public SeatGate(
            StockCommands next,
            SeatClaims claims,
            RequestPrecheck form,
            ReadExecutor reads,
            RewardQueries rewards,
            ReservationQueries reservations,
            DatabaseMonitor database,
            MicrometerStockMetrics metrics) {
        this.database = database;
        this.next = next;
        this.claims = claims;
        this.form = form;
        this.reads = reads;
        this.rewards = rewards;
        this.reservations = reservations;
        this.metrics = metrics;
        this.limits = Caffeine.newBuilder()
                .maximumSize(10_000)
                .refreshAfterWrite(Duration.ofSeconds(2))
                .buildAsync((rewardId, executor) -> reads.submit(() -> Outcome.of(limitOf(rewardId)))
                        .thenApply(limit -> limit.either(known -> known, refusal -> 0)));
    }

    @Override
    @SuppressWarnings("unchecked") // A NewReservation is a Command<Reservation>.
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor) {

        // A claim is made before anyone has seen whose the seats are, so a key that is bound to projects makes none.
        return command instanceof NewReservation request
                        && !command.overrides()
                        && !actor.scope().bound()
                ? (CompletableFuture<Outcome<R>>) (CompletableFuture<?>) pass(request, actor)
                : next.submit(command, actor);
    }

    private CompletableFuture<Outcome<Reservation>> pass(NewReservation request, Actor actor) {
        List<SeatClaims.Wanted> wanted = wanted(request.items());
        if (wanted.isEmpty()) {
            return next.submit(request, actor);
        }
        String requestId = RequestId.current();
        return claims.claim(request.fundingId(), request.caller().userId(), wanted)
                .thenCompose(verdict -> {
                    if (verdict instanceof SeatClaims.Claimed || verdict instanceof SeatClaims.NoAnswer) {
                        return RequestId.within(requestId, () -> forward(request, actor, wanted, verdict));
                    }
                    // Redis may have forgotten a winner, so only PostgreSQL can say that this is no repeat.
                    return reads.submit(() -> refuseUnlessMistaken(request, verdict))
                            .thenCompose(checked -> {
                                Optional<Refusal> refusal = checked.refused();
                                if (refusal.isEmpty()) {
                                    return RequestId.within(requestId, () -> forward(request, actor, wanted, verdict));
                                }
                                metrics.gated(refusal.get().code().name());
                                metrics.answered(request, checked);
                                return completedFuture(refusal.get().outcome());
                            });
                });
    }

    private CompletableFuture<Outcome<Reservation>> forward(
            NewReservation request, Actor actor, List<SeatClaims.Wanted> wanted, SeatClaims.Verdict verdict) {
        metrics.gated(verdict instanceof SeatClaims.Claimed ? "OK" : "BYPASSED");
        return next.submit(request, actor)
                .thenCompose(outcome ->
                        claims.release(unused(request, wanted, outcome)).thenApply(released -> outcome));
    }

    private Outcome<Boolean> refuseUnlessMistaken(NewReservation request, SeatClaims.Verdict verdict) {
        // An earlier attempt whose commit waits for a standby cannot be seen yet.
        if (database.waitsForStandby() || reservations.exists(request.fundingId()) || !form.passes(request)) {
            return Outcome.of(true);
        }
        if (verdict instanceof SeatClaims.OverLimit over) {
            SeatClaims.Wanted wanted = over.wanted();
            return limitOf(wanted.rewardId()) != wanted.limit()
                    ? Outcome.of(true)
                    : Code.PURCHASE_LIMIT.outcome("Reward " + wanted.rewardId() + " is limited to " + wanted.limit()
                            + " a person; this user is claiming " + over.claims());
        }
        SeatClaims.SeatsLost lost = (SeatClaims.SeatsLost) verdict;
        return Refusal.seatsTaken(lost.rewardId(), lost.seats(), List.of()).outcome();
    }

    /** A limit that is not known yet is left to PostgreSQL. */
    private List<SeatClaims.Wanted> wanted(List<Item> items) {
        Map<UUID, List<String>> seats = new LinkedHashMap<>();
        for (Item item : items) {
            if (!item.seats().isEmpty() && !item.nearest()) {
                seats.computeIfAbsent(item.rewardId(), id -> new ArrayList<>()).addAll(item.seats());
            }
        }
        return seats.entrySet().stream()
                .map(entry -> new SeatClaims.Wanted(
                        entry.getKey(), limits.get(entry.getKey()).getNow(0), entry.getValue()))
                .toList();
    }

    private int limitOf(UUID rewardId) {
        return rewards.find(ProjectScope.ALL, rewardId)
                .either(reward -> requireNonNullElse(reward.terms().purchaseLimitPerPerson(), 0), missing -> 0);
    }

    /** A block can be lifted with no word to Redis, so a claim on a blocked seat must not stay. */
    private static List<String> inOtherHands(Refusal refusal, UUID rewardId) {
        return refusal.fact() instanceof Refusal.TakenSeats lost
                        && lost.rewardId().equals(rewardId)
                ? lost.seats().stream()
                        .filter(seat -> !lost.blocked().contains(seat))
                        .toList()
                : List.of();
    }

    /** The claims that the answer did not turn into seats. A queued request keeps all of its claims until it is decided. */
    private static List<SeatClaims.Release> unused(
            NewReservation request, List<SeatClaims.Wanted> wanted, Outcome<Reservation> outcome) {

        List<SeatClaims.Release> releases = new ArrayList<>();
        for (SeatClaims.Wanted reward : wanted) {
            List<String> taken = outcome.either(held -> List.of(), refusal -> inOtherHands(refusal, reward.rewardId()));
            for (String seat : reward.seats()) {
                boolean used = outcome.either(
                        reservation -> reservation.status() == Status.QUEUED
                                || reservation.ownedItems().stream()
                                        .anyMatch(item -> item.rewardId().equals(reward.rewardId())
                                                && item.seats().contains(seat)),
                        refusal -> false);
                if (!used) {
                    releases.add(
                            new SeatClaims.Release(reward.rewardId(), seat, request.fundingId(), taken.contains(seat)));
                }
            }
        }
        return releases;
    }
}
