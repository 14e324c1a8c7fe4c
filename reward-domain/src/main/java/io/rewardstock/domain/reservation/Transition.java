package io.rewardstock.domain.reservation;

import io.rewardstock.domain.access.Actor;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of one reservation. Counters, seats, rooms, money and the event all follow from after minus before.
 *
 * @param before null for a funding's first step
 */
public record Transition(
        EventType type,
        @Nullable Reservation before,
        Reservation after,
        Instant at,
        Actor actor,
        Note note,
        List<BillingEntry> billing) {

    /** From before this step to after a later one of the same reservation. All else is the later step's. */
    public Transition through(Transition later) {
        return new Transition(later.type, before, later.after, later.at, later.actor, later.note, later.billing);
    }
}
