package io.rewardstock.infra.rabbitmq;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.port.CommitListener;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.infra.health.Availability;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/** Sends queued requests and expiry timers after their commit, on its own thread, so that the broker delays no caller. */
final class Publisher implements CommitListener {
    /** Beyond this many unsent messages, new ones are left to the sweeps. */
    private static final int CAPACITY = 50_000;

    private static final int PAGE = 500;
    private static final long CONFIRM_MILLIS = 3_000;

    private record Unsent(ReminderMessage reminder, boolean timer) {}

    private final RabbitTemplate rabbit;
    private final AmqpAdmin admin;
    private final Clock clock;
    private final Availability availability = new Availability("RabbitMQ");
    private final BlockingQueue<Unsent> unsent = new LinkedBlockingQueue<>(CAPACITY);
    private final List<Unsent> unconfirmed = new ArrayList<>();
    private final AtomicBoolean returned = new AtomicBoolean();

    Publisher(RabbitTemplate rabbit, AmqpAdmin admin, Clock clock) {
        this.rabbit = rabbit;
        this.admin = admin;
        this.clock = clock;
        // The broker confirms a message that reaches no queue, and says so only by returning it first.
        rabbit.setMandatory(true);
        rabbit.setReturnsCallback(message -> returned.set(true));
    }

    @Override
    public void committed(List<Transition> transitions) {
        for (Transition step : transitions) {
            Reservation after = step.after();
            Reservation before = step.before();
            Hold hold = after.hold();
            if (after.status() == Status.QUEUED) {
                unsent.offer(new Unsent(new ReminderMessage(after.fundingId(), step.at()), false));
            } else if (after.status() == Status.PENDING
                    && hold != null
                    && hold.expiresAt() != null
                    && hasSeats(after)
                    && !(before != null && hold.equals(before.hold()) && hasSeats(before))) {
                setTimer(new ReminderMessage(after.fundingId(), hold.expiresAt()));
            }
        }
    }

    void setTimer(ReminderMessage reminder) {
        unsent.offer(new Unsent(reminder, true));
    }

    boolean up() {
        return availability.up();
    }

    @Scheduled(fixedDelay = 1)
    void publish() {
        try {
            if (unconfirmed.isEmpty()) {
                Optional.ofNullable(unsent.poll(1, SECONDS)).ifPresent(unconfirmed::add);
                unsent.drainTo(unconfirmed, PAGE);
            }
            if (!send()) {
                Thread.sleep(1_000);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** With nothing to send, this still shows whether the broker is there. */
    private boolean send() {
        try {
            rabbit.invoke(channel -> {
                for (Unsent each : unconfirmed) {
                    String queue = each.timer()
                            ? Queues.timerFor(Duration.between(
                                    clock.instant(), each.reminder().dueAt()))
                            : Queues.RESERVE;
                    channel.send("", queue, each.reminder().toMessage());
                }
                channel.waitForConfirmsOrDie(CONFIRM_MILLIS);
                return true;
            });
            if (returned.getAndSet(false)) {
                admin.initialize();
                throw new AmqpException("a queue was missing, and has been declared again");
            }
            unconfirmed.clear();
            availability.worked();
            return true;
        } catch (RuntimeException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                availability.failed(failure);
            }
            return false;
        }
    }

    private static boolean hasSeats(Reservation reservation) {
        return reservation.items().stream().anyMatch(item -> !item.seats().isEmpty());
    }
}
