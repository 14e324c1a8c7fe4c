package io.rewardstock.domain.relay;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How far each relay has got. All nodes share them, and each write takes effect only over the state that was read. */
public interface RelayPositions {
    /**
     * @param position of the last event that the receiver has
     * @param sending how many positions the delivery in hand covers, or 0
     * @param notBefore the end of a node's lease if it is {@code leased}, or else of the wait after a failure
     */
    record RelayPosition(
            long position,
            int sending,
            Instant notBefore,
            int failures,
            @Nullable Instant lastDeliveredAt,
            @Nullable String lastError,
            int rewinds,
            boolean leased) {
        RelayPosition leased(int events, Instant until) {
            return new RelayPosition(position, events, until, failures, lastDeliveredAt, lastError, rewinds, true);
        }

        RelayPosition failed(String error, Instant retryAt) {
            return new RelayPosition(position, sending, retryAt, failures + 1, lastDeliveredAt, error, rewinds, false);
        }

        RelayPosition passed(@Nullable Instant deliveredAt) {
            return new RelayPosition(position + sending, 0, Instant.EPOCH, 0, deliveredAt, null, rewinds, false);
        }

        /** It never moves on, so nothing is skipped. A lease stays, so that no delivery starts while another is open. */
        RelayPosition rewound(long to) {
            return new RelayPosition(
                    Math.min(position, to),
                    0,
                    leased ? notBefore : Instant.EPOCH,
                    0,
                    lastDeliveredAt,
                    lastError,
                    rewinds + 1,
                    leased);
        }

        RelayPosition released() {
            return new RelayPosition(
                    position, sending, Instant.EPOCH, failures, lastDeliveredAt, lastError, rewinds, false);
        }
    }

    /** A name that is known keeps its place. */
    void begin(String name, long position);

    RelayPosition read(String name);

    /** False if another node has written since {@code read} was. */
    boolean replace(String name, RelayPosition read, RelayPosition next);
}
