package io.rewardstock.domain.queue;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.sales.NewReservation;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OneAtATimeTest extends Sale {
    private final UUID record = reward(9);
    private final Queue<Runnable> threads = new ArrayBlockingQueue<>(3);
    private final OneAtATime commands = new OneAtATime(
            service,
            task -> {
                if (!threads.offer(task)) {
                    throw new RejectedExecutionException();
                }
            },
            1);

    @Test
    void joinsGetOnlyTheirShareOfTheThreadsAndTheQueueIsBounded() {
        List<CompletableFuture<Outcome<Reservation>>> answers = Stream.of(
                        join(), join(), reserve(), reserve(), reserve())
                .map(commands::submit)
                .toList();
        threads.forEach(Runnable::run);
        threads.clear();

        assertThat(answers.stream().map(this::describe))
                .containsExactly("PENDING", "OVERLOADED", "PENDING", "PENDING", "OVERLOADED");
        assertThat(describe(commands.submit(join()))).isEqualTo("unanswered");
    }

    @Test
    void aLockThatDoesNotComeFreeIsAnswered() {
        lockedFromOutside.add(record);
        CompletableFuture<Outcome<Reservation>> answer = commands.submit(reserve());
        threads.remove().run();

        assertThat(describe(answer)).isEqualTo("STOCK_LOCK_TIMEOUT");
    }

    private NewReservation join() {
        return new Join(randomUUID(), backer().caller(), List.of(units(record, 1)));
    }

    private NewReservation reserve() {
        return backer().reserve(units(record, 1));
    }
}
