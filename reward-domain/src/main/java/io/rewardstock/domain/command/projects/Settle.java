package io.rewardstock.domain.command.projects;

import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.FundingCommand;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.UUID;

/** Applies an ending to one reservation, and returns whether that changed it. */
public record Settle(UUID fundingId, Settlement refunds) implements FundingCommand<Boolean> {
    public Settle(UUID fundingId) {
        this(fundingId, Settlement.DUE);
    }

    @Override
    public Outcome<Boolean> decide(WorkingSet set, Instant now) {
        Reservation stored = set.reservation(fundingId);
        if (stored == null) {
            return Outcome.of(false);
        }
        Ending ending = Endings.of(set.catalog(), stored);
        if (ending != null
                && stored.status().undecided()
                && !stored.origin().createdAt().isAfter(ending.endedAt())) {
            set.apply(
                    EventType.REJECTED,
                    stored.rejected(Code.SALE_CLOSED.because("The project ended at " + ending.endedAt())),
                    now);
            return Outcome.of(true);
        }
        return Outcome.of(Endings.settle(set, stored, refunds, now).revision() > stored.revision());
    }
}
