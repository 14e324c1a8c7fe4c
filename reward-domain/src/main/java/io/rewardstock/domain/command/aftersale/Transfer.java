package io.rewardstock.domain.command.aftersale;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.command.sales.ReservationChecks;
import io.rewardstock.domain.command.sales.ReservationCommand;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Gives a reservation to another user. It keeps its id, and no unit is free for a moment. */
public record Transfer(UUID fundingId, Caller caller, TransferTerms gift) implements ReservationCommand {
    public Transfer {
        if (gift.toUserId().equals(caller.userId())) {
            throw RefusalException.invalid("toUserId", "is the user who gives it");
        }
    }

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId).andRecipient(gift.toUserId());
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        if (stored.userId().equals(gift.toUserId())
                && caller.userId().equals(stored.origin().givenBy())) {
            return Outcome.of(stored);
        }
        Reservation given = stored.givenTo(gift.toUserId());
        Optional<Refusal> refusal = Refusal.first(
                () -> caller.checkMayActFor(stored.origin().owner(), fundingId),
                () -> stored.status().undecided() ? ReservationChecks.checkOwnsStock(stored) : Optional.empty(),
                () -> ReservationChecks.checkRevision(stored, gift.expectedRevision()),
                () -> ReservationChecks.checkHistoryHasRoom(stored),
                () -> Endings.checkNotCancelled(set.catalog(), stored.ownedItems()),
                () -> gift.checkLimits(set, given, now));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        return Outcome.of(
                set.apply(EventType.TRANSFERRED, given, now, Note.ofTransfer(caller.userId(), null, gift.reason())));
    }

    @Override
    public boolean overrides() {
        return !gift.bypass().isEmpty();
    }
}
