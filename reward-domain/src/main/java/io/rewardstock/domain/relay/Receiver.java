package io.rewardstock.domain.relay;

import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.reservation.EventType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Where a relay sends the feed. */
public interface Receiver {
    Duration TIMEOUT = Duration.ofSeconds(15);

    /** @param retryAfter how long the receiver asked to be left alone */
    record Failure(String cause, Duration retryAfter) {
        public Failure(String cause) {
            this(cause, Duration.ZERO);
        }
    }

    /** The most events in one delivery. */
    int capacity();

    /** How many of these go into one delivery, which is one at least. */
    default int fit(List<EventFeed.Event> events) {
        return events.size();
    }

    default boolean wants(EventType type) {
        return true;
    }

    /** Answers within {@link #TIMEOUT}: with nothing once the receiver has them all, and otherwise with the cause. */
    Optional<Failure> deliver(UUID deliveryId, List<EventFeed.Event> events) throws InterruptedException;
}
