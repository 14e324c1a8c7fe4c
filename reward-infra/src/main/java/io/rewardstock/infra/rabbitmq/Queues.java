package io.rewardstock.infra.rabbitmq;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.amqp.core.BindingBuilder;
import org.springframework.amqp.core.Declarable;
import org.springframework.amqp.core.Declarables;
import org.springframework.amqp.core.DirectExchange;
import org.springframework.amqp.core.Queue;
import org.springframework.amqp.core.QueueBuilder;

/**
 * RabbitMQ's queues. A message expires only at the head of its queue, so each timer queue has one fixed duration. The
 * durations double, and a timer passes through a few of them to reach any deadline.
 */
final class Queues {
    static final String RESERVE = "reward.reserve";
    static final String DUE = "reward.expiry.due";

    private static final String DEAD_LETTERS = "reward.expiry";
    private static final int SHORTEST_MILLIS = 250;
    private static final int RUNGS = 20;
    private static final int MAX_LENGTH = 1_000_000;

    private Queues() {}

    static Declarables all() {
        DirectExchange deadLetters = new DirectExchange(DEAD_LETTERS);
        Queue due = QueueBuilder.durable(DUE).maxLength(MAX_LENGTH).build();
        List<Declarable> all = new ArrayList<>(List.of(
                QueueBuilder.durable(RESERVE).maxLength(MAX_LENGTH).build(),
                due,
                deadLetters,
                BindingBuilder.bind(due).to(deadLetters).with(DUE)));
        for (int rung = 0; rung < RUNGS; rung++) {
            all.add(QueueBuilder.durable(timer(rung))
                    .ttl(SHORTEST_MILLIS << rung)
                    .maxLength(MAX_LENGTH)
                    .overflow(QueueBuilder.Overflow.rejectPublish)
                    .deadLetterExchange(DEAD_LETTERS)
                    .deadLetterRoutingKey(DUE)
                    .build());
        }
        return new Declarables(all);
    }

    /** The longest timer that does not overshoot, or else the shortest. */
    static String timerFor(Duration remaining) {
        int rung = 0;
        while (rung < RUNGS - 1 && (long) SHORTEST_MILLIS << (rung + 1) <= remaining.toMillis()) {
            rung++;
        }
        return timer(rung);
    }

    private static String timer(int rung) {
        return "reward.expiry.timer." + (SHORTEST_MILLIS << rung);
    }
}
