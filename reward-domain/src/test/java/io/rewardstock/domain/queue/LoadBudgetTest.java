package io.rewardstock.domain.queue;

import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoadBudgetTest extends Sale {
    private static final SeatPlan STADIUM = new SeatPlan(
            randomUUID(),
            IntStream.range(0, 100_000)
                    .mapToObj(i -> new Seat("", "R" + i / 500, "" + i % 500, i % 500))
                    .toList());

    private final UUID record = reward(99);
    private final Batcher batcher = new Batcher(service, 500, 3_500, () -> 1, Runnable::run, () -> 0);

    @Test
    void plansThatMustBeLoadedGoToTheOtherWriterAFewATransaction() throws InterruptedException {
        List<UUID> halls = stadiums(3);
        memory.forgetPlans();
        List<CompletableFuture<Outcome<Reservation>>> answers = Stream.concat(halls.stream(), Stream.of(record))
                .map(id -> batcher.submit(backer().reserve(units(id, 1))))
                .toList();

        batcher.writeNext(0);
        assertThat(answers).map(this::describe).containsExactly("unanswered", "unanswered", "unanswered", "PENDING");
        assertThat(memory.plansLoaded).isZero();
        batcher.writeNextLarge(0);
        assertThat(answers).map(this::describe).containsExactly("PENDING", "PENDING", "unanswered", "PENDING");
        batcher.writeNextLarge(0);
        assertThat(answers).map(this::describe).containsOnly("PENDING");

        CompletableFuture<Outcome<Reservation>> inMemory = batcher.submit(backer().reserve(units(halls.get(0), 1)));
        batcher.writeNext(0);
        assertThat(describe(inMemory)).isEqualTo("PENDING");
    }

    @Test
    void theCommandsWithTheMostOptionsWaitAndNoTransactionLoadsThemAll() throws InterruptedException {
        List<Item> items =
                Stream.generate(() -> option(withOptions(200), 0, 1)).limit(100).collect(toCollection(ArrayList::new));
        items.add(option(withOptions(3), 0, 1));
        memory.commits.clear();
        List<CompletableFuture<Outcome<Reservation>>> answers = items.stream()
                .map(item -> batcher.submit(backer().reserve(item)))
                .toList();

        batcher.writeNext(0);
        assertThat(describe(answers.get(100))).isEqualTo("PENDING");
        batcher.writeNextLarge(0);
        batcher.writeNextLarge(0);
        assertThat(memory.commits).extracting(List::size).containsExactly(15, 75, 11);
    }

    @Test
    void aCartsHallsHaveAMillionSeatsAtMostAndThatStopsNoConfirm() {
        UUID small = hall("A", 1);
        List<Item> items = stadiums(10).stream().map(id -> units(id, 1)).collect(toCollection(ArrayList::new));
        UUID growing = items.get(0).rewardId();
        Backer season = backer().holding(items.toArray(Item[]::new));
        items.add(units(small, 1));
        memory.forgetPlans();
        assertThat(backer().reserves(items.toArray(Item[]::new))).isEqualTo("TOO_LARGE");
        assertThat(season.changesTo(units(growing, 1), units(small, 1))).isEqualTo("TOO_LARGE");
        assertThat(memory.plansLoaded).isZero();

        assertThat(List.of(season.expired().confirms(), season.restores())).containsExactly("CONFIRMED", "RESTORED");
    }

    @Test
    void oneCommandAtATimeAlsoGetsThrough() {
        UUID hall = stadiums(1).get(0);
        memory.forgetPlans();
        assertThat(describe(new OneAtATime(service, Runnable::run, 1).submit(backer().reserve(units(hall, 1)))))
                .isEqualTo("PENDING");
    }

    private List<UUID> stadiums(int count) {
        return Stream.generate(() -> reward(0))
                .limit(count)
                .peek(id -> run(new LoadSeatPlan(id, new SeatPlan(randomUUID(), STADIUM), null)))
                .toList();
    }

    private UUID withOptions(int count) {
        return reward(
                9,
                terms -> IntStream.range(0, count).forEach(i -> terms.options.add(Terms.option("Size " + i, 0, null))));
    }
}
