package io.rewardstock.domain.job;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Keeps a hold past its deadline while a confirm that was sent in time may still be unread. With no Kafka there is no grace. */
public final class ExpiryGrace {
    private final Clock clock;
    private volatile Duration longest = Duration.ZERO;
    private volatile Instant readUpTo = Instant.MIN;

    public ExpiryGrace(Clock clock) {
        this.clock = clock;
    }

    /** From now on, expiry waits this long for {@link #confirmsReadUpTo}. */
    public void allow(Duration grace) {
        longest = grace;
    }

    /** Every confirm that was sent before this time has had its effect. */
    public void confirmsReadUpTo(Instant time) {
        readUpTo = time;
    }

    /** The latest deadline that may be acted on now. */
    Instant cutoff() {
        Instant graceOver = clock.instant().minus(longest);
        return graceOver.isAfter(readUpTo) ? graceOver : readUpTo;
    }
}
