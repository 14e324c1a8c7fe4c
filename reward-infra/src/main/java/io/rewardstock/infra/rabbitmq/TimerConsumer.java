package io.rewardstock.infra.rabbitmq;

import io.rewardstock.domain.job.Sweeps;
import io.rewardstock.infra.health.Availability;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.amqp.core.BatchMessageListener;
import org.springframework.amqp.core.Message;

/** A timer that fires before its deadline is sent again to a shorter queue. One that is due makes the service check the hold. */
final class TimerConsumer implements BatchMessageListener {
    private final Publisher publisher;
    private final Sweeps sweeps;
    private final Clock clock;
    private final Availability availability = new Availability("Expiry by timer");

    TimerConsumer(Publisher publisher, Sweeps sweeps, Clock clock) {
        this.publisher = publisher;
        this.sweeps = sweeps;
        this.clock = clock;
    }

    @Override
    public void onMessageBatch(List<Message> messages) {
        Instant now = clock.instant();
        List<UUID> due = new ArrayList<>();
        for (Message message : messages) {
            ReminderMessage.of(message).ifPresent(reminder -> {
                if (now.isBefore(reminder.dueAt())) {
                    publisher.setTimer(reminder);
                } else {
                    due.add(reminder.fundingId());
                }
            });
        }
        List<UUID> again = due;
        try {
            if (!due.isEmpty()) {
                again = sweeps.expireIfDue(due);
                if (again.isEmpty()) {
                    availability.worked();
                }
            }
        } catch (RuntimeException failure) {
            availability.failed(failure);
        }
        again.forEach(fundingId -> publisher.setTimer(new ReminderMessage(fundingId, now.plusSeconds(1))));
    }
}
