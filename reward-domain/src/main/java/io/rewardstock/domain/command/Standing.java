package io.rewardstock.domain.command;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.WorkingSet;
import java.util.UUID;

/** Refusals that follow from whose a reservation is and where it stands. */
final class Standing {
    private Standing() {}

    static Outcome<Reservation> owned(WorkingSet set, UUID fundingId, Caller caller) {
        Reservation stored = set.reservation(fundingId);
        if (stored == null) {
            return Refusal.reservationNotFound(fundingId).outcome();
        }
        return caller.checkReaches(stored.origin().owner(), fundingId)
                .map(Refusal::<Reservation>outcome)
                .orElseGet(() -> caller.isPage() && stored.status() == Status.CONFIRMED
                        ? Code.FORBIDDEN
                                .because("A backer's page cannot alter a confirmed reservation")
                                .outcome()
                        : Outcome.of(stored));
    }

    static Refusal withoutStock(Reservation stored) {
        return (stored.status().undecided() ? Code.RESERVATION_NOT_HELD : Code.RESERVATION_CLOSED)
                .because(describe(stored));
    }

    static Refusal notHeld(Reservation stored) {
        return Code.RESERVATION_NOT_HELD.because(
                stored.status() == Status.PENDING
                        ? "The hold of funding " + stored.fundingId() + " ended at "
                                + requireNonNull(stored.hold()).expiresAt()
                        : describe(stored));
    }

    private static String describe(Reservation stored) {
        return "The reservation for funding " + stored.fundingId() + " is " + stored.status();
    }
}
