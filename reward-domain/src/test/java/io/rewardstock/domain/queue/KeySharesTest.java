package io.rewardstock.domain.queue;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeySharesTest extends Sale {
    private final UUID record = reward(999);
    private final Actor creator = new Actor("creator", ProjectScope.of(List.of(projectId)));
    private final Actor other = new Actor("other", ProjectScope.of(List.of(projectId, randomUUID())));

    @Test
    void aBoundKeyHasAQuarterOfTheQueueAndOnlyItIsRefusedBeyondThat() throws InterruptedException {
        Backer holder = backer().holding(units(record, 1));
        Batcher batcher = new Batcher(service, 500, 100, () -> 1, Runnable::run, () -> 0);

        assertThat(reserves(batcher, creator, 21)).containsOnlyOnce("OVERLOADED");
        assertThat(batcher.submit(new Restore(holder.fundingId(), holder.caller()), creator))
                .isNotDone();
        assertThat(reserves(batcher, other, 20)).containsOnly("unanswered");
        assertThat(reserves(batcher, Actor.SERVICE, 39)).containsOnly("unanswered");

        batcher.writeNext(0);
        assertThat(reserves(batcher, creator, 20)).containsOnly("unanswered");
    }

    @Test
    void aBoundKeysTasksWaitApartAndTakeTurnsWithOthers() {
        Deque<Runnable> pool = new ArrayDeque<>();
        List<String> ran = new ArrayList<>();
        KeyShares shares = new KeyShares(pool::add, 1, 2);
        Stream.of("first", "second", "third").forEach(name -> shares.execute(creator.scope(), () -> ran.add(name)));
        assertThatThrownBy(() -> shares.execute(creator.scope(), () -> {}))
                .isInstanceOf(RejectedExecutionException.class);
        shares.execute(other.scope(), () -> ran.add("other"));
        shares.execute(ProjectScope.ALL, () -> ran.add("platform"));

        while (!pool.isEmpty()) {
            pool.remove().run();
        }
        assertThat(ran).containsExactly("first", "other", "platform", "second", "third");
        shares.execute(creator.scope(), () -> {});
        assertThat(pool).hasSize(1);
    }

    @Test
    void aTaskThatThePoolRefusesDoesNotUseUpTheShare() {
        BlockingQueue<Runnable> pool = new ArrayBlockingQueue<>(1);
        KeyShares shares = sharesOf(pool);
        shares.execute(ProjectScope.ALL, () -> {});
        assertThatThrownBy(() -> shares.execute(creator.scope(), () -> {}))
                .isInstanceOf(RejectedExecutionException.class);
        pool.clear();
        shares.execute(creator.scope(), () -> {});
        assertThat(pool).hasSize(1);
    }

    @Test
    void aTaskThatWasAcceptedRunsEvenIfThePoolHasFilledSince() {
        BlockingQueue<Runnable> pool = new ArrayBlockingQueue<>(1);
        List<String> ran = new ArrayList<>();
        KeyShares shares = sharesOf(pool);
        Stream.of("first", "second").forEach(name -> shares.execute(creator.scope(), () -> ran.add(name)));
        Runnable first = pool.remove();
        shares.execute(ProjectScope.ALL, () -> {});
        first.run();
        assertThat(ran).containsExactly("first", "second");
    }

    private static KeyShares sharesOf(BlockingQueue<Runnable> pool) {
        Executor bounded = task -> {
            if (!pool.offer(task)) {
                throw new RejectedExecutionException();
            }
        };
        return new KeyShares(bounded, 1, 2);
    }

    private List<String> reserves(Batcher batcher, Actor actor, int count) {
        return Stream.generate(() -> describe(batcher.submit(backer().reserve(units(record, 1)), actor)))
                .limit(count)
                .toList();
    }
}
