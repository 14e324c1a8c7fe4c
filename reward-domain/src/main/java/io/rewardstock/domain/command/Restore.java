package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;

public record Restore(UUID fundingId, Caller caller) implements Command<Reservation> {

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId, Set.of(), Needs.Extra.NONE);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        if (set.reservation(fundingId) == null && !caller.isPage()) {
            // The reserve may still be on its way, and must find its funding closed.
            return Outcome.of(
                    restore(set, Reservation.blank(new Reservation.Origin(fundingId, caller, null, now)), now));
        }
        return Standing.owned(set, fundingId, caller)
                .map(stored -> stored.status() == Status.RESTORED ? stored : restore(set, stored, now));
    }

    private static Reservation restore(WorkingSet set, Reservation before, Instant now) {
        return set.apply(EventType.RESTORED, before, before.restored(), now);
    }
}
