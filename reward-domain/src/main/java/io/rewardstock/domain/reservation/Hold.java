package io.rewardstock.domain.reservation;

import io.rewardstock.domain.refusal.Refusal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The timer of a pending reservation.
 *
 * @param seconds the shortest {@code holdSeconds} of its rewards, or 0 if the deadline was given as a time or cleared
 * @param expiresAt null only if the deadline was cleared
 */
public record Hold(Instant beganAt, int seconds, @Nullable Instant expiresAt) {
    public static final int MAX_SECONDS = 90 * 24 * 60 * 60;
    private static final long MAX_LENGTHS = 3;

    public static Hold starting(Instant now, int seconds) {
        return new Hold(now, seconds, now.plusSeconds(seconds));
    }

    /** A deadline, or with null none, that neither restarting the timer nor changing the items moves. */
    public static Hold fixed(Instant now, @Nullable Instant expiresAt) {
        return new Hold(now, 0, expiresAt);
    }

    /** For a deadline that is given outright. */
    public static Optional<Refusal> checkDeadline(String field, Instant deadline, Instant now) {
        return deadline.isAfter(now) && !deadline.isAfter(now.plusSeconds(MAX_SECONDS))
                ? Optional.empty()
                : Refusal.invalid(field, "must be in the future and within 90 days; it is now " + now)
                        .found();
    }

    public boolean dueAt(Instant now) {
        return expiresAt != null && !now.isBefore(expiresAt);
    }

    public Hold extended(Instant now) {
        Instant restarted = earlier(now.plusSeconds(seconds), beganAt.plusSeconds(MAX_LENGTHS * seconds));
        return expiresAt != null && restarted.isAfter(expiresAt) ? new Hold(beganAt, seconds, restarted) : this;
    }

    public Hold shortenedTo(int shorter, Instant now) {
        return expiresAt != null && shorter < seconds
                ? new Hold(beganAt, shorter, earlier(expiresAt, now.plusSeconds(shorter)))
                : this;
    }

    /** For a hold whose shortest reward is now this long, or with null never expires. The deadline never becomes earlier. */
    public @Nullable Hold lengthenedTo(@Nullable Integer longer) {
        if (seconds == 0 || expiresAt == null || (longer != null && longer <= seconds)) {
            return this;
        }
        if (longer == null) {
            return null;
        }
        Instant fromTheStart = beganAt.plusSeconds(longer);
        return new Hold(beganAt, longer, fromTheStart.isAfter(expiresAt) ? fromTheStart : expiresAt);
    }

    private static Instant earlier(Instant a, Instant b) {
        return a.isBefore(b) ? a : b;
    }
}
