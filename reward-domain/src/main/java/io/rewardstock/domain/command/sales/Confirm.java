package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Confirm(UUID fundingId, UUID userId, @Nullable Long expectedAmount) implements ReservationCommand {
    private static final Set<Needs.Extra> EXTRAS =
            EnumSet.of(Needs.Extra.REWARDS, Needs.Extra.OWNERS_PURCHASES, Needs.Extra.CONFIRMED_AMOUNT);

    @Override
    public Needs needs() {
        return needs(fundingId, Set.of(userId));
    }

    /** Where the owner is named, their purchases are read along with the reservation and not after it. */
    static Needs needs(UUID fundingId, Set<UUID> owner) {
        return new Needs(Set.of(), Set.of(fundingId), EXTRAS, owner, Needs.ForRoomsAndPages.NONE, Needs.ForEdits.NONE);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        boolean late = stored.status() == Status.EXPIRED && !Ending.failed(Endings.of(set.catalog(), stored));
        Optional<Refusal> refusal = Refusal.first(
                () -> ReservationChecks.checkMayAlter(stored, Caller.service(userId)),
                () -> late ? Optional.empty() : ReservationChecks.checkOwnsStock(stored),
                () -> checkAmount(set, stored),
                () -> late ? checkStillFree(Cart.replacing(set, stored, stored.asRequest(), now)) : Optional.empty());
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (stored.status() == Status.CONFIRMED) {
            return Outcome.of(stored);
        }
        return Outcome.of(set.apply(EventType.CONFIRMED, stored.confirmed(now), now));
    }

    /**
     * A repeated confirm may name the amount that was first confirmed. Refusing it after a change would make the
     * platform refund.
     */
    private Optional<Refusal> checkAmount(WorkingSet set, Reservation stored) {
        if (expectedAmount == null && stored.origin().owner().isPage()) {
            return Refusal.invalid(
                            "expectedAmount",
                            "is required, because the backer can change this reservation while paying")
                    .found();
        }
        return ReservationChecks.checkAmount(stored.totalAmount(), expectedAmount)
                .filter(other -> stored.status() != Status.CONFIRMED
                        || !Objects.equals(expectedAmount, set.confirmedAmount(fundingId)));
    }

    static Optional<Refusal> checkStillFree(Cart expired) {
        return Rules.check(CartOperation.LATE_CONFIRM, expired)
                .map(why -> Code.RESERVATION_EXPIRED.because(
                        "The hold expired and cannot be taken again, so refund the funding. " + why.detail()));
    }
}
