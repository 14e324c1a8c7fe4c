package io.rewardstock.domain.command.aftersale;

import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.command.sales.Standing;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Undoes a redemption, as when a parcel comes back. An ending that had skipped the reservation for it then applies. */
public record Unredeem(
        UUID fundingId,
        Caller caller,
        UUID redemptionId,
        @Nullable String reason) implements Command<Reservation> {

    public Unredeem {
        Standing.requireReason(reason);
    }

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public boolean atTheDoor() {
        return true;
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        Reservation stored = Endings.settled(set, fundingId, now);
        if (stored == null) {
            return Refusal.reservationNotFound(fundingId).outcome();
        }
        Optional<Refusal> refusal = Standing.checkMayAlter(stored, caller);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Redemption redemption = stored.redemptions().find(redemptionId);
        if (redemption == null) {
            return Code.REDEMPTION_NOT_FOUND
                    .because("Funding " + fundingId + " has no redemption " + redemptionId)
                    .outcome();
        }
        if (!redemption.stands()) {
            return Outcome.of(stored);
        }
        Reservation undone = set.apply(
                EventType.UNREDEEMED,
                stored.redeemed(stored.redemptions().without(redemption)),
                now,
                Note.ofRedemption(redemptionId, reason));
        return Outcome.of(Endings.settle(set, undone, now));
    }
}
