package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.billing.Billing;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.HeldUnits;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A change of a paid order whose new units have waited in a hold until they were paid for. It closes the hold in the same step. */
public record ChangeFromHold(Change change, UUID holdId) implements ReservationCommand {

    public ChangeFromHold {
        if (change.expectedRevision() == null) {
            throw RefusalException.invalid("expectedRevision", "is required with fromHold");
        }
    }

    @Override
    public UUID fundingId() {
        return change.fundingId();
    }

    @Override
    public Needs needs() {
        return change.needs().andReservation(holdId);
    }

    @Override
    public int work() {
        return change.work();
    }

    @Override
    public Class<?> kind() {
        return Change.class;
    }

    @Override
    public boolean overrides() {
        return change.overrides();
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation order, WorkingSet set, Instant now) {
        Reservation hold = Endings.settled(set, holdId, now);
        if (hold == null) {
            return Refusal.reservationNotFound(holdId).outcome();
        }
        // A refusal makes the platform refund, so a repeat is accepted even if the order has been given away since.
        if (fundingId().equals(hold.addedTo())
                && change.caller().mayActFor(hold.origin().owner())) {
            return Outcome.of(order);
        }
        HeldUnits held = new HeldUnits(order, hold, change.items());
        Optional<Refusal> refusal = Refusal.first(
                () -> ReservationChecks.checkMayAlter(order, change.caller()),
                () -> ReservationChecks.checkMayAlter(hold, change.caller()),
                () -> ReservationChecks.checkStatus(order, Status.CONFIRMED),
                () -> hold.status() == Status.EXPIRED
                        ? Optional.empty()
                        : ReservationChecks.checkOwnsStock(hold)
                                .or(() -> ReservationChecks.checkStatus(hold, Status.PENDING)),
                () -> change.checkRevision(order),
                () -> Rules.check(CartOperation.ADDING_HOLD, change.cart(set, order, change.items(), now)),
                () -> held.check(change.pricing().keepPriceOf().keySet()),
                () -> checkIfExpired(
                        hold,
                        Cart.replacing(set, hold, hold.asRequest(), now).bypassing(Set.of(Bypass.PURCHASE_LIMIT))));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        markExpiredSeats(set, hold, true);
        Cart remainder = change.cart(set, order, held.remainder(), now);
        refusal = Rules.check(CartOperation.PURCHASE, remainder);
        Reservation changed = refusal.isPresent() ? order : remainder.preview();
        markExpiredSeats(set, hold, false);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (changed.totalAmount() > Long.MAX_VALUE - hold.totalAmount()) {
            return Refusal.amountTooLarge().outcome();
        }
        return add(
                set,
                order,
                hold,
                order.changed(held.addTo(changed.items()), null).as(changed.pledge()),
                now);
    }

    private Outcome<Reservation> add(
            WorkingSet set, Reservation order, Reservation hold, Reservation after, Instant now) {
        Settled settled = change.pricing().settled();
        Billing.Result billed = set.bill(after, Settled.in(order, settled).withRisePaidBy(hold.ownerAsPayer()), now);
        Set<Bypass> bypass = EnumSet.of(Bypass.BLOCKED_SEATS);
        bypass.addAll(change.bypass());
        Optional<Refusal> refusal = Refusal.first(
                () -> checkIfExpired(
                        hold, Cart.replacing(set, order, after.asRequest(), now).bypassing(bypass)),
                () -> billed.entries().stream()
                                        .map(BillingEntry::projectId)
                                        .distinct()
                                        .count()
                                > 1
                        ? Refusal.invalid("items", "may change the amount of only one project with fromHold")
                                .found()
                        : Optional.empty(),
                () -> settled == null ? Optional.empty() : settled.check(order, List.of()),
                () -> ReservationChecks.checkAmount(
                        after.totalAmount(), change.pricing().expectedAmount()));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (!change.pricing().dryRun()) {
            set.apply(EventType.RESTORED, hold.addTo(fundingId()), now, Note.naming(fundingId(), change.reason()));
        }
        return change.apply(set, billed, Note.naming(holdId, change.reason()), now);
    }

    private static Optional<Refusal> checkIfExpired(Reservation hold, Cart cart) {
        return hold.status() == Status.EXPIRED ? Confirm.checkStillFree(cart) : Optional.empty();
    }

    /** An expired hold's seats are free, and must not be picked for the order's other items. */
    private static void markExpiredSeats(WorkingSet set, Reservation hold, boolean taken) {
        if (hold.status() == Status.EXPIRED) {
            Catalog catalog = set.catalog();
            hold.items()
                    .forEach(item -> item.seats()
                            .forEach(seat -> catalog.seatMap(catalog.knownReward(item.rewardId()))
                                    .set(seat, taken)));
        }
    }
}
