package io.rewardstock.domain.command.projects;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Pledge;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a project's ending does to one reservation. A sweep does it to them all, and any command that reaches one sooner
 * does it first, so the ending holds from its answer on.
 */
public final class Endings {
    private record Step(EventType type, Reservation after) {}

    private Endings() {}

    /** The stored reservation, after the step that the ending still owed it. */
    public static @Nullable Reservation settled(WorkingSet set, UUID fundingId, Instant now) {
        Reservation stored = set.reservation(fundingId);
        return stored == null ? null : settle(set, stored, now);
    }

    public static Reservation settle(WorkingSet set, Reservation stored, Instant now) {
        Step owed = next(set.catalog(), stored, now);
        return owed == null ? stored : settle(set, set.applyAsSystem(owed.type(), owed.after(), now), now);
    }

    /** What {@link #settle} would make of it. */
    public static Reservation foreseen(Catalog catalog, Reservation stored, Instant now) {
        Step owed = next(catalog, stored, now);
        return owed == null ? stored : foreseen(catalog, owed.after(), now);
    }

    private static @Nullable Step next(Catalog catalog, Reservation stored, Instant now) {
        Ending ending = of(catalog, stored);
        if (ending == null || !stored.status().ownsStock()) {
            return null;
        }
        if (Ending.failed(ending)) {
            return stored.redemptions().standing().isEmpty() ? new Step(EventType.RESTORED, stored.restored()) : null;
        }
        if (stored.status() == Status.PENDING && stored.pledge() == null) {
            return new Step(
                    EventType.EXTENDED,
                    stored.changed(stored.items(), Hold.fixed(now, requireNonNull(ending.payBy())))
                            .as(Pledge.BOUND));
        }
        return null;
    }

    /** Whether it is closed already, or will be once the sweep comes. */
    public static Optional<Refusal> checkNotFailed(Catalog catalog, Reservation stored) {
        return Ending.failed(of(catalog, stored))
                        && stored.redemptions().standing().isEmpty()
                ? Code.RESERVATION_CLOSED
                        .because("The project of funding " + stored.fundingId() + " has failed")
                        .found()
                : Optional.empty();
    }

    /** Null while the project runs, and for a reservation with items of several projects, which no ending touches. */
    public static @Nullable Ending of(Catalog catalog, Reservation stored) {
        if (stored.items().isEmpty()) {
            return null;
        }
        Reward first = catalog.knownOrGlimpsed(stored.items().get(0).rewardId());
        return first.ending() == null
                        || stored.items().stream()
                                .anyMatch(item -> !catalog.knownOrGlimpsed(item.rewardId())
                                        .projectId()
                                        .equals(first.projectId()))
                ? null
                : first.ending();
    }
}
