package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.FundingCommand;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.UUID;

/** Answers whether the hold was ended. One that was paid or extended in the meantime is left alone. */
public record Expire(UUID fundingId) implements FundingCommand<Boolean> {

    @Override
    public Outcome<Boolean> decide(WorkingSet set, Instant now) {
        Reservation stored = Endings.settled(set, fundingId, now);
        if (stored == null || !stored.dueAt(now)) {
            return Outcome.of(false);
        }
        set.apply(EventType.EXPIRED, stored.expired(), now);
        return Outcome.of(true);
    }
}
