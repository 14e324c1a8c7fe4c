package io.rewardstock.domain.command.sales;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks on a reservation's owner, status, revision and amount. */
public final class ReservationChecks {

    private static final int MAX_STEPS = 1_000;

    private ReservationChecks() {}

    public static Optional<Refusal> checkMayAlter(Reservation stored, Caller caller) {
        Optional<Refusal> stranger = caller.checkMayActFor(stored.origin().ownerFor(caller), stored.fundingId());
        if (stranger.isPresent() || !caller.isPage()) {
            return stranger;
        }
        if (stored.status() == Status.CONFIRMED) {
            return Code.FORBIDDEN.found("A backer's page cannot alter a confirmed reservation");
        }
        return stored.bound()
                ? Code.FORBIDDEN.found("The project is funded, so a backer's page cannot alter this pledge")
                : Optional.empty();
    }

    /** It has its stock, and its time is not up. */
    public static Optional<Refusal> checkHeld(Reservation stored, Instant now) {
        if (stored.dueAt(now)) {
            return Code.RESERVATION_NOT_HELD.found("The hold of funding " + stored.fundingId() + " ended at "
                    + requireNonNull(stored.hold()).expiresAt());
        }
        return stored.status().ownsStock() ? Optional.empty() : Code.RESERVATION_NOT_HELD.found(describe(stored));
    }

    /** For the steps that a caller could repeat without end. Confirms, restores, redemptions and the service's own steps never ask. */
    public static Optional<Refusal> checkHistoryHasRoom(Reservation stored) {
        return stored.revision() < MAX_STEPS
                ? Optional.empty()
                : Code.TOO_LARGE.found("A reservation with " + MAX_STEPS
                        + " steps cannot be changed, extended or transferred any more");
    }

    public static Optional<Refusal> checkRevision(Reservation stored, @Nullable Integer expected) {
        return expected == null || expected == stored.revision()
                ? Optional.empty()
                : Code.RESERVATION_CHANGED.found(
                        "The reservation is at revision " + stored.revision() + ", not " + expected);
    }

    public static Optional<Refusal> checkAmount(long total, @Nullable Long expected) {
        return expected == null || expected == total
                ? Optional.empty()
                : Code.RESERVATION_CHANGED
                        .because("The reservation costs " + total + ", not " + expected)
                        .with(new Refusal.Costs(total))
                        .found();
    }

    /** For a command's constructor. */
    public static void requireReason(@Nullable String reason) {
        Texts.requireShort("reason", reason);
    }

    public static Optional<Refusal> checkStatus(Reservation stored, Status required) {
        return stored.status() == required ? Optional.empty() : Code.RESERVATION_NOT_HELD.found(describe(stored));
    }

    public static Optional<Refusal> checkConfirmed(Reservation stored) {
        return stored.status() == Status.PENDING
                ? Code.RESERVATION_NOT_HELD.found(describe(stored))
                : checkOwnsStock(stored);
    }

    public static Optional<Refusal> checkOwnsStock(Reservation stored) {
        if (stored.status().ownsStock()) {
            return Optional.empty();
        }
        return (stored.status().undecided() ? Code.RESERVATION_NOT_HELD : Code.RESERVATION_CLOSED)
                .because(describe(stored))
                .found();
    }

    private static String describe(Reservation stored) {
        return "The reservation for funding " + stored.fundingId() + " is " + stored.status()
                + (stored.addedTo() == null ? "" : ", since it was added to the order of funding " + stored.addedTo());
    }
}
