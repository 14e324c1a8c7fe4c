package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.FundingCommand;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.UUID;

/** A restore from a platform that names no user, and has refunded the funding. An unknown funding is closed with no owner. */
public record RestoreFunding(UUID fundingId, String topic) implements FundingCommand<Reservation> {

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Class<?> kind() {
        return Restore.class;
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        Reservation stored = set.reservation(fundingId);
        // A payment may still arrive for what was never paid, and its dead letter must say whether this was a refund or
        // a failure.
        String reason = stored == null || stored.confirmedAt() != null
                ? null
                : topic.substring(0, Math.min(topic.length(), Texts.MAX_SHORT));
        return new Restore(
                        fundingId, stored == null ? Caller.NOBODY : Caller.service(stored.userId()), reason, null, null)
                .decide(set, any -> Settlement.ofFunding(fundingId), now);
    }
}
