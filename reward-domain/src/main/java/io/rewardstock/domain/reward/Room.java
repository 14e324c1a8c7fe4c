package io.rewardstock.domain.reward;

import jakarta.persistence.Embeddable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A reward's waiting room. Its counters outlive it: a closed room still has waiters to turn away and holds to count down.
 *
 * @param maxActive null when the reward has no room
 * @param active the room's holds that are pending
 * @param nextPlace the place of the next arrival after the opening
 */
@Embeddable
public record Room(
        @Nullable Integer maxActive, @Nullable Integer graceSeconds, int waiting, int active, long nextPlace) {

    /** When an opening is postponed, so many places are kept for the random order of those who join before the new opening. */
    private static final long DRAW = 1L << 40;

    public boolean exists() {
        return maxActive != null;
    }

    public int vacancies() {
        return maxActive == null ? 0 : Math.max(0, maxActive - active);
    }

    public boolean admitting() {
        return waiting > 0 && vacancies() > 0;
    }

    public Room withSettings(@Nullable Integer newMaxActive, @Nullable Integer newGraceSeconds) {
        return new Room(newMaxActive, newGraceSeconds, waiting, active, nextPlace);
    }

    public Room plus(int moreWaiting, int moreActive) {
        return new Room(maxActive, graceSeconds, waiting + moreWaiting, active + moreActive, nextPlace);
    }

    /** A random place, which shuffles early joiners with no work at the opening. */
    public long drawEarlyPlace() {
        return putOff()
                ? nextPlace - 1 - ThreadLocalRandom.current().nextLong(DRAW)
                : ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, 0);
    }

    /** Whether the place was drawn for the coming opening, and not before it was postponed. */
    public boolean inDraw(long place) {
        return !putOff() || place >= nextPlace - DRAW;
    }

    /** The sale was open and no longer is. The next draw takes place behind everyone who is waiting now. */
    Room withNewDraw() {
        return new Room(maxActive, graceSeconds, waiting, active, nextPlace + DRAW);
    }

    private boolean putOff() {
        return nextPlace >= DRAW;
    }

    public Room withPlaceGiven() {
        return new Room(maxActive, graceSeconds, waiting, active, nextPlace + 1);
    }
}
