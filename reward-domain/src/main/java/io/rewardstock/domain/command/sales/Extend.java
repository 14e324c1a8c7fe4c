package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Pledge;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Restarts a hold's timer, or with {@code expiresAt} sets its deadline, or with {@code clearDeadline} removes it. */
public record Extend(
        UUID fundingId, Caller caller, @Nullable Instant expiresAt, boolean clearDeadline)
        implements ReservationCommand {
    public Extend {
        if (clearDeadline && expiresAt != null) {
            throw RefusalException.invalid("clearDeadline", "cannot be sent with expiresAt");
        }
    }

    public Extend(UUID fundingId, Caller caller) {
        this(fundingId, caller, null, false);
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        Optional<Refusal> refusal = Refusal.first(
                () -> expiresAt == null ? Optional.empty() : Hold.checkDeadline("expiresAt", expiresAt, now),
                () -> ReservationChecks.checkMayAlter(stored, caller),
                () -> ReservationChecks.checkStatus(stored, Status.PENDING),
                () -> ReservationChecks.checkHeld(stored, now),
                () -> ReservationChecks.checkHistoryHasRoom(stored));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Hold next = next(stored.hold(), now);
        if (Objects.equals(next, stored.hold())) {
            return Outcome.of(stored);
        }
        return Outcome.of(set.apply(
                EventType.EXTENDED, stored.changed(stored.items(), next).as(pledge(set, stored)), now));
    }

    private @Nullable Pledge pledge(WorkingSet set, Reservation stored) {
        Ending ending = Endings.of(set.catalog(), stored);
        if (!stored.bound()) {
            return stored.pledge();
        }
        return ending != null && Objects.equals(ending.payBy(), expiresAt) ? Pledge.BOUND : Pledge.BOUND_OWN_DEADLINE;
    }

    private @Nullable Hold next(@Nullable Hold hold, Instant now) {
        if (expiresAt == null && !clearDeadline) {
            return hold == null ? null : hold.extended(now);
        }
        return hold != null && hold.seconds() == 0 && Objects.equals(hold.expiresAt(), expiresAt)
                ? hold
                : Hold.fixed(now, expiresAt);
    }
}
