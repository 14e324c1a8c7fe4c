package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

public record Extend(UUID fundingId, Caller caller) implements Command<Reservation> {

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId, Set.of(), Needs.Extra.NONE);
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        return Standing.owned(set, fundingId, caller).then(stored -> {
            if (stored.status() != Status.PENDING || stored.dueAt(now)) {
                return Standing.notHeld(stored).outcome();
            }
            Hold hold = stored.hold();
            Hold longer = hold == null ? null : hold.extended(now);
            return Outcome.of(
                    Objects.equals(longer, hold)
                            ? stored
                            : set.apply(EventType.EXTENDED, stored, stored.changed(stored.items(), longer), now));
        });
    }
}
