package io.rewardstock.domain.reservation;

import java.time.Instant;

/** The timer of a pending reservation. */
public record Hold(Instant beganAt, int seconds, Instant expiresAt) {
    private static final long MAX_LENGTHS = 3;

    public static Hold starting(Instant now, int seconds) {
        return new Hold(now, seconds, now.plusSeconds(seconds));
    }

    public boolean dueAt(Instant now) {
        return !now.isBefore(expiresAt);
    }

    public Hold extended(Instant now) {
        Instant restarted = earlier(now.plusSeconds(seconds), beganAt.plusSeconds(MAX_LENGTHS * seconds));
        return restarted.isAfter(expiresAt) ? new Hold(beganAt, seconds, restarted) : this;
    }

    public Hold shortenedTo(int shorter, Instant now) {
        return shorter < seconds ? new Hold(beganAt, shorter, earlier(expiresAt, now.plusSeconds(shorter))) : this;
    }

    private static Instant earlier(Instant a, Instant b) {
        return a.isBefore(b) ? a : b;
    }
}
