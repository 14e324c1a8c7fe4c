package io.rewardstock.domain.command.aftersale;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.command.sales.ReservationChecks;
import io.rewardstock.domain.command.sales.ReservationCommand;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Undoes a redemption, as when a parcel comes back. Units that an ending covers then leave. */
public record Unredeem(
        UUID fundingId,
        Caller caller,
        UUID redemptionId,
        @Nullable String reason) implements ReservationCommand {

    public Unredeem {
        ReservationChecks.requireReason(reason);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public boolean isRedemption() {
        return true;
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        Optional<Refusal> refusal = ReservationChecks.checkMayAlter(stored, caller);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Redemption redemption = stored.redemptions().find(redemptionId);
        if (redemption == null) {
            return Code.REDEMPTION_NOT_FOUND.outcome("Funding " + fundingId + " has no redemption " + redemptionId);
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
