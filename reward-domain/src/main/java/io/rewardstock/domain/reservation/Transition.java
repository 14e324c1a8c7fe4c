package io.rewardstock.domain.reservation;

import io.rewardstock.domain.access.Actor;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One step of one reservation. Counters, seats, rooms and the event all follow from after minus before.
 *
 * @param before null for a funding's first step
 */
public record Transition(
        EventType type, @Nullable Reservation before, Reservation after, Instant at, Actor actor, Note note) {

    /** Merges this step with a later one of the same reservation. */
    public Transition through(Transition later) {
        return new Transition(later.type, before, later.after, later.at, later.actor, later.note);
    }
}
