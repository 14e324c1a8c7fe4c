package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.CartReader;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;

/** Answers whether there was anything to decide: a message that comes twice finds nothing. */
public record DecideQueued(UUID fundingId) implements Command<Boolean> {

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId, Set.of(), Needs.Extra.PURCHASES);
    }

    @Override
    public Outcome<Boolean> decide(WorkingSet set, Instant now) {
        Reservation stored = set.reservation(fundingId);
        if (stored == null || stored.status() != Status.QUEUED) {
            return Outcome.of(false);
        }
        CartReader.read(set, stored, stored.queuedItems())
                .then(cart -> Reserve.take(set, stored, cart, now))
                .refused()
                .ifPresent(why -> set.apply(EventType.REJECTED, stored, stored.rejected(why), now));
        return Outcome.of(true);
    }

    /** These were accepted long ago, so new requests give way to them. */
    @Override
    public Priority priority() {
        return Priority.HIGH;
    }
}
