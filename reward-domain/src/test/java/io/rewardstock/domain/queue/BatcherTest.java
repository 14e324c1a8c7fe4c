package io.rewardstock.domain.queue;

import static java.util.UUID.randomUUID;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatcherTest extends Sale {
    private final UUID record = reward(999);
    private final Deque<Runnable> answers = new ArrayDeque<>();
    private long nanos = 5;
    private final Batcher batcher = new Batcher(service, 6, 20, () -> 1, answers::add, () -> nanos);

    @Test
    void oneTransactionServesAllWhoWaitAndAnotherThreadAnswersThem() throws InterruptedException {
        List<CompletableFuture<Outcome<Reservation>>> crowd = submit(8, () -> reserve(record));
        memory.commits.clear();

        batcher.writeNext(0);
        assertThat(outcomes(crowd)).containsOnly("unanswered");
        write();

        assertThat(memory.commits).extracting(List::size).containsExactly(6, 2);
        assertThat(outcomes(crowd)).containsOnly("PENDING");
    }

    @Test
    void joinsAreShedFirstThenReservesThenConfirms() {
        Supplier<Join> join = () -> new Join(randomUUID(), backer().caller(), List.of(units(record, 1)));

        assertThat(outcomes(submit(11, join::get))).containsOnlyOnce("OVERLOADED");
        assertThat(outcomes(submit(7, () -> reserve(record)))).containsOnlyOnce("OVERLOADED");
        assertThat(outcomes(submit(2, () -> new Restore(randomUUID(), backer().caller()))))
                .containsOnly("unanswered");
        assertThat(outcomes(submit(3, () -> new Confirm(randomUUID(), randomUUID(), null))))
                .containsOnlyOnce("OVERLOADED");
        assertThat(batcher.depth()).isEqualTo(20);
    }

    @Test
    void aCommandThatWaitsTooLongIsRefusedAndNeverRun() throws InterruptedException {
        CompletableFuture<Outcome<Reservation>> late = batcher.submit(reserve(record));

        nanos += MILLISECONDS.toNanos(3_299);
        batcher.tick();
        assertThat(late).isNotDone();
        nanos += MILLISECONDS.toNanos(1);
        batcher.tick();
        write();

        assertThat(describe(late)).isEqualTo("OVERLOADED");
        assertThat(stock(record)).isEqualTo("999/0/0");
    }

    @Test
    void confirmsForALockedRewardKeepAQuarterOfTheQueueAndGoThroughOnceItIsFree() throws InterruptedException {
        UUID stuck = reward(99);
        Iterator<Backer> holders = Stream.generate(() -> backer().holding(units(stuck, 1)))
                .limit(18)
                .toList()
                .iterator();
        lockedFromOutside.add(stuck);
        List<CompletableFuture<Outcome<Reservation>>> confirms = submit(18, () -> confirm(holders.next()));
        for (int batch = 0; batch < 3; batch++) {
            write();
        }

        assertThat(batcher.depth()).isEqualTo(5);
        lockedFromOutside.clear();
        batcher.tick();
        write();
        assertThat(outcomes(confirms).subList(0, 5)).containsOnly("CONFIRMED");
        assertThat(outcomes(confirms).subList(5, 18)).containsOnly("STOCK_LOCK_TIMEOUT");
    }

    @Test
    void aCommandStillParkedAtItsDeadlineIsALockTimeout() throws InterruptedException {
        lockedFromOutside.add(record);
        CompletableFuture<Outcome<Reservation>> parked = batcher.submit(reserve(record));
        write();
        nanos += SECONDS.toNanos(4);
        batcher.tick();

        assertThat(describe(parked)).isEqualTo("STOCK_LOCK_TIMEOUT");
    }

    @Test
    void heavyCommandsTakeATransactionEachAndLightOnesPassThem() throws InterruptedException {
        UUID hall = hall("ABC", 5_000);
        Item[] block = Collections.nCopies(50, units(hall, 100)).toArray(Item[]::new);
        Backer holder = backer().holding(block);
        List<CompletableFuture<Outcome<Reservation>>> all = List.of(
                batcher.submit(confirm(holder)),
                batcher.submit(backer().reserve(block)),
                batcher.submit(backer().reserve(block)),
                batcher.submit(reserve(record)));

        write();
        assertThat(outcomes(all)).containsExactly("CONFIRMED", "unanswered", "unanswered", "PENDING");
        assertThat(batcher.depth()).isEqualTo(2);
        CompletableFuture<Outcome<Reservation>> bystander = batcher.submit(reserve(record));
        write();
        assertThat(describe(bystander)).isEqualTo("PENDING");
        assertThat(outcomes(all)).containsExactly("CONFIRMED", "PENDING", "unanswered", "PENDING");
    }

    @Test
    void closingFinishesWhatWasAcceptedAndTakesNoMore() {
        CompletableFuture<Outcome<Reservation>> accepted;
        BatcherThreads threads = new BatcherThreads(service, 6, 20, 2);
        try (threads) {
            accepted = threads.batcher().submit(reserve(record));
        }

        assertThat(describe(accepted)).isEqualTo("PENDING");
        assertThat(describe(threads.batcher().submit(reserve(record)))).isEqualTo("OVERLOADED");
    }

    private void write() throws InterruptedException {
        assertThat(batcher.writeNext(0)).isTrue();
        while (!answers.isEmpty()) {
            answers.remove().run();
        }
    }

    private Reserve reserve(UUID reward) {
        return backer().reserve(units(reward, 1));
    }

    private static Confirm confirm(Backer backer) {
        return new Confirm(backer.fundingId(), backer.caller().userId(), null);
    }

    private List<CompletableFuture<Outcome<Reservation>>> submit(int count, Supplier<Command<Reservation>> command) {
        return Stream.generate(command).limit(count).map(batcher::submit).toList();
    }

    private List<String> outcomes(List<CompletableFuture<Outcome<Reservation>>> futures) {
        return futures.stream().map(this::describe).toList();
    }

    @Test
    void aCommandThatIsDecidedTooLateToBeWrittenInTimeIsRefusedAndItsNeighbourIsNot() throws InterruptedException {
        UUID print = reward(9);
        CompletableFuture<Outcome<Reservation>> late = batcher.submit(backer().reserve(units(print, 1)));
        nanos += MILLISECONDS.toNanos(2_000);
        batcher.submit(backer().reserve(units(print, 2))).isDone();
        underLock = () -> nanos += MILLISECONDS.toNanos(950);

        batcher.writeNext(0);

        assertThat(describe(late)).isEqualTo("OVERLOADED");
        assertThat(stock(print)).isEqualTo("7/2/0");
    }
}
