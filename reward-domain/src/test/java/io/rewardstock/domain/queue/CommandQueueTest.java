package io.rewardstock.domain.queue;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandQueueTest extends Sale {
    private int maxInFlight = 2;
    private final CommandQueue queue = new CommandQueue(() -> maxInFlight);

    @Test
    void noMoreBatchesAreInFlightThanTheLimitOfTheMoment() throws InterruptedException {
        Stream.generate(UUID::randomUUID).limit(4).forEach(this::add);
        List<Submission<?>> first = queue.take(1, 0);

        assertThat(queue.take(1, 0)).hasSize(1);
        assertThat(queue.take(1, 0)).isEmpty();
        queue.finish(first, List.of());
        assertThat(queue.take(1, 0)).hasSize(1);
        maxInFlight = 3;
        assertThat(queue.take(1, 0)).hasSize(1);
        assertThat(queue.size()).isZero();
    }

    @Test
    void aFundingsLaterCommandsWaitForItsBatchAndKeepTheirOrder() throws InterruptedException {
        UUID funding = randomUUID();
        add(funding);
        List<Submission<?>> inFlight = queue.take(9, 0);
        Submission<?> second = add(funding);
        Submission<?> neighbour = add(randomUUID());
        Submission<?> third = add(funding);

        assertThat(queue.take(9, 0)).containsExactly(neighbour);
        assertThat(queue.size()).isEqualTo(2);
        Submission<?> fourth = add(funding);
        queue.finish(inFlight, List.of());
        assertThat(queue.take(9, 0)).containsExactly(second, third, fourth);
    }

    private Submission<?> add(UUID funding) {
        Submission<?> submission = service.submission(new Expire(funding), Actor.SYSTEM);
        queue.add(submission);
        return submission;
    }
}
