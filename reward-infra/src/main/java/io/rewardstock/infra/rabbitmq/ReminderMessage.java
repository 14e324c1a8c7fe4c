package io.rewardstock.infra.rabbitmq;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.MessageBuilder;
import org.springframework.amqp.core.MessageDeliveryMode;

/** Asks the service to check a funding, no earlier than {@code dueAt}. It carries no decision, so it may come twice or never. */
record ReminderMessage(UUID fundingId, Instant dueAt) {
    private static final Logger log = LoggerFactory.getLogger(ReminderMessage.class);

    Message toMessage() {
        return MessageBuilder.withBody((fundingId + " " + dueAt).getBytes(UTF_8))
                .setContentType("text/plain")
                .setDeliveryMode(MessageDeliveryMode.PERSISTENT)
                .build();
    }

    static Optional<ReminderMessage> of(Message message) {
        String[] fields = new String(message.getBody(), UTF_8).split(" ", -1);
        try {
            return Optional.of(new ReminderMessage(UUID.fromString(fields[0]), Instant.parse(fields[1])));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException malformed) {
            log.warn("Dropped a message of {} bytes that this service did not write", message.getBody().length);
            return Optional.empty();
        }
    }
}
