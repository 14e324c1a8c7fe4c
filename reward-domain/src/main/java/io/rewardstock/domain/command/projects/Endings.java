package io.rewardstock.domain.command.projects;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.billing.Coverage;
import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.cart.Deadlines;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Pledge;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Applies the ending of a project or of a reward to one reservation. A background job applies it to all of them. Any
 * command that reaches a reservation first applies it too, so an ending takes effect as soon as it is answered.
 */
public final class Endings {
    private record Step(EventType type, Reservation after) {}

    private Endings() {}

    /** Loads a reservation and applies any ending that has not reached it yet. */
    public static @Nullable Reservation settled(WorkingSet set, UUID fundingId, Instant now) {
        Reservation stored = set.reservation(fundingId);
        return stored == null ? null : settle(set, stored, now);
    }

    public static Reservation settle(WorkingSet set, Reservation stored, Instant now) {
        return settle(set, stored, Settlement.DUE, now);
    }

    /** A repeated request has locked only the rewards that it names. A reservation that has others by now is left to the job. */
    public static Reservation settleRepeat(WorkingSet set, Reservation stored, List<Item> named, Instant now) {
        return Item.rewardIds(named).containsAll(stored.rewardIds()) ? settle(set, stored, now) : stored;
    }

    static Reservation settle(WorkingSet set, Reservation stored, Settlement refunds, Instant now) {
        Step owed = next(set.catalog(), stored, now);
        return owed == null
                ? stored
                : settle(set, set.applyEnding(owed.type(), owed.after(), refunds, now), refunds, now);
    }

    /** What {@link #settle} would return, without changing anything. */
    public static Reservation preview(Catalog catalog, Reservation stored, Instant now) {
        Step owed = next(catalog, stored, now);
        return owed == null ? stored : preview(catalog, owed.after(), now);
    }

    private static @Nullable Step next(Catalog catalog, Reservation stored, Instant now) {
        if (!stored.status().ownsStock()) {
            return stored.status().undecided() && stored.items().stream().anyMatch(item -> cancelled(catalog, item))
                    ? new Step(
                            EventType.REJECTED, stored.rejected(Code.SALE_CLOSED.because("The reward was cancelled")))
                    : null;
        }
        Ending ending = of(catalog, stored);
        Coverage coverage = Coverage.of(stored.items(), catalog::billed);
        if (coverage.takesFrom(stored.items())) {
            List<ReservedItem> staying = coverage.staying(stored.items());
            return staying.isEmpty()
                    ? new Step(EventType.RESTORED, stored.restored())
                    : new Step(
                            EventType.CHANGED,
                            stored.changed(
                                    staying,
                                    Deadlines.afterRemoving(
                                            catalog,
                                            stored.hold(),
                                            stored.rewardIds(),
                                            staying.stream()
                                                    .map(ReservedItem::rewardId)
                                                    .collect(toSet()))));
        }
        if (ending != null
                && ending.payBy() != null
                && stored.status() == Status.PENDING
                && (stored.pledge() == null
                        || (stored.pledge() == Pledge.BOUND && !Objects.equals(stored.expiresAt(), ending.payBy())))) {
            return new Step(
                    EventType.EXTENDED,
                    stored.changed(stored.items(), Hold.fixed(now, ending.payBy()))
                            .as(Pledge.BOUND));
        }
        return null;
    }

    private static boolean cancelled(Catalog catalog, ReservedItem item) {
        return catalog.knownEvenIfUnlocked(item.rewardId()).cancelledAt() != null;
    }

    /** An ending leaves only units that are redeemed. Whoever asks for more of them hears of the ending, and not that those are used. */
    public static Optional<Refusal> checkUsable(Catalog catalog, Reservation stored, List<Item> named) {
        List<ReservedItem> items = stored.items().stream()
                .filter(item -> named.isEmpty()
                        ? stored.items().stream().allMatch(each -> each.redeemed() == each.quantity())
                        : Item.rewardIds(named).contains(item.rewardId()))
                .toList();
        return items.stream()
                        .anyMatch(item -> Ending.failed(
                                catalog.knownReward(item.rewardId()).ending()))
                ? Code.PROJECT_ENDED.found("The project of funding " + stored.fundingId() + " has failed")
                : checkNotCancelled(catalog, items);
    }

    public static Optional<Refusal> checkNotCancelled(Catalog catalog, List<ReservedItem> units) {
        return Refusal.firstOf(
                units, item -> catalog.knownReward(item.rewardId()).checkNotCancelled());
    }

    /** Refuses a reservation that an ending has closed or is about to close. */
    public static Optional<Refusal> checkNotEnded(Catalog catalog, Reservation stored, Instant now) {
        boolean closing = stored.status().ownsStock()
                ? !preview(catalog, stored, now).status().ownsStock()
                : Ending.failed(of(catalog, stored)) || next(catalog, stored, now) != null;
        return closing
                ? Code.RESERVATION_CLOSED.found(
                        "The project of funding " + stored.fundingId() + " has failed, or its reward was cancelled")
                : Optional.empty();
    }

    /** Null while the project runs, and for a reservation with items of several projects, which no {@code payBy} binds. */
    public static @Nullable Ending of(Catalog catalog, Reservation stored) {
        if (stored.items().isEmpty()) {
            return null;
        }
        Reward first = catalog.knownEvenIfUnlocked(stored.items().get(0).rewardId());
        return first.ending() == null
                        || stored.items().stream()
                                .anyMatch(item -> !catalog.knownEvenIfUnlocked(item.rewardId())
                                        .projectId()
                                        .equals(first.projectId()))
                ? null
                : first.ending();
    }
}
