package io.rewardstock.infra.health;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Lets one log line through every ten seconds, so that a fault that every request meets does not flood the log. */
public final class LogThrottle {
    private static final Duration PAUSE = Duration.ofSeconds(10);

    private final AtomicLong nextAt = new AtomicLong(System.nanoTime());

    public boolean due() {
        long now = System.nanoTime();
        long next = nextAt.get();
        return now - next >= 0 && nextAt.compareAndSet(next, now + PAUSE.toNanos());
    }
}
