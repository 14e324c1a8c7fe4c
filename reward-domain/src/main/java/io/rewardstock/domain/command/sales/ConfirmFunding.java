package io.rewardstock.domain.command.sales;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A confirm from a platform that names no user and reports every payment. It answers false for a funding that has no
 * reward, that was confirmed and then restored, or whose hold was added to an order.
 */
public record ConfirmFunding(UUID fundingId, @Nullable Long expectedAmount) implements Command<Boolean> {
    @Override
    public Needs needs() {
        return Confirm.needs(fundingId, Set.of()).and(Needs.Extra.RESTORED_BY);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Class<?> kind() {
        return Confirm.class;
    }

    @Override
    public Outcome<Boolean> decide(WorkingSet set, Instant now) {
        Reservation stored = Endings.settled(set, fundingId, now);
        if (stored == null) {
            return Outcome.of(false);
        }
        if (stored.status() == Status.RESTORED) {
            // A refund's message can overtake its payment's, and then the platform has refunded already.
            return stored.items().isEmpty() || stored.confirmedAt() != null || stored.addedTo() != null
                    ? Outcome.of(false)
                    : Code.RESERVATION_CLOSED.outcome(
                            "Funding " + fundingId + " was restored by "
                                    + requireNonNullElse(set.restoredBy(fundingId), "an unknown actor")
                                    + " before it was confirmed, so its backer paid and has nothing. Refund them, unless you already have");
        }
        return new Confirm(fundingId, stored.userId(), expectedAmount)
                .decide(set, now)
                .map(confirmed -> true);
    }
}
