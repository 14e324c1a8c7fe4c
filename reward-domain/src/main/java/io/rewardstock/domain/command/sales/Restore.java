package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.FundingCommand;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public record Restore(
        UUID fundingId,
        Caller caller,
        @Nullable String reason,
        @Nullable Integer expectedRevision,
        @Nullable Settled settled)
        implements FundingCommand<Reservation> {

    public Restore {
        ReservationChecks.requireReason(reason);
    }

    public Restore(UUID fundingId, Caller caller) {
        this(fundingId, caller, null, null, null);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        return decide(set, settled == null ? null : stored -> Settled.in(stored, settled), now);
    }

    /** @param refunded whose money has gone back already, or null if nobody's has */
    Outcome<Reservation> decide(WorkingSet set, @Nullable Function<Reservation, Settlement> refunded, Instant now) {
        // An ending would refund once more what has gone back already.
        Reservation stored = refunded == null ? Endings.settled(set, fundingId, now) : set.reservation(fundingId);
        if (stored == null
                && (caller.isPage()
                        || expectedRevision != null
                        || set.actor().scope().bound())) {
            return Refusal.reservationNotFound(fundingId).outcome();
        }
        if (stored == null) {
            // The reserve may still be on its way, and must find its funding closed.
            Reservation.Origin origin = new Reservation.Origin(fundingId, caller, null, now);
            return Outcome.of(set.apply(EventType.RESTORED, Reservation.cancelled(origin), now, Note.because(reason)));
        }
        Optional<Refusal> refusal = Refusal.first(
                () -> ReservationChecks.checkMayAlter(stored, caller),
                () -> refunded == null || stored.addedTo() == null
                        ? Optional.empty()
                        : Code.RESERVATION_CLOSED.found("Hold " + fundingId + " was added to the order of funding "
                                + stored.addedTo() + ". Record its refund there, with a settled change"),
                () -> stored.status() == Status.RESTORED
                        ? Optional.empty()
                        : Refusal.first(
                                () -> ReservationChecks.checkRevision(stored, expectedRevision),
                                () -> settled == null ? Optional.empty() : settled.check(stored, List.of())),
                () -> stored.redemptions().latest(any -> true));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (stored.status() == Status.RESTORED) {
            return Outcome.of(stored);
        }
        return Outcome.of(set.apply(
                EventType.RESTORED,
                set.bill(stored.restored(), refunded == null ? Settlement.DUE : refunded.apply(stored), now),
                now,
                Note.because(reason)));
    }
}
