package io.rewardstock.domain.waitingroom;

import io.rewardstock.domain.reservation.Status;
import org.jspecify.annotations.Nullable;

/** How a wait stands. {@code soldOut} means that only a refund could serve this waiter. */
public record Turn(Status status, long ahead, boolean soldOut, int pollAfterSeconds) {
    private static final int AHEAD_PER_SECOND = 200;
    private static final int MAX_POLL_SECONDS = 30;

    public static Turn over(Status status) {
        return new Turn(status, 0, false, 1);
    }

    public static Turn waiting(long ahead, boolean soldOut, @Nullable Integer graceSeconds) {
        int ceiling = graceSeconds == null ? MAX_POLL_SECONDS : Math.min(MAX_POLL_SECONDS, graceSeconds / 3);
        return new Turn(Status.WAITING, ahead, soldOut, (int) Math.min(ceiling, 1 + ahead / AHEAD_PER_SECOND));
    }
}
