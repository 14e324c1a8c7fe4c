package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.billing.Billing;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Change(
        UUID fundingId,
        Caller caller,
        List<Item> items,
        @Nullable Integer expectedRevision,
        Set<Bypass> bypass,
        Pricing pricing,
        @Nullable String reason)
        implements ReservationCommand {

    /**
     * @param keepPriceOf for some of the items, by their index, the reserved item whose price they take over
     * @param expectedAmount the total after the change
     * @param dryRun whether it is only to be priced, and not made
     */
    public record Pricing(
            Map<Integer, UUID> keepPriceOf,
            @Nullable Long expectedAmount,
            boolean dryRun,
            @Nullable Settled settled) {}

    public Change {
        items = caller.isPage() ? Items.checkedWithoutAmounts(items) : Items.checked(items);
        for (int index : pricing.keepPriceOf().keySet()) {
            if (items.get(index).itemAmount() != null) {
                throw RefusalException.invalid("items[" + index + "].itemAmount", "cannot go with keepPriceOf");
            }
        }
        ReservationChecks.requireReason(reason);
    }

    @Override
    public Needs needs() {
        return Needs.purchase(fundingId, caller, items).and(Needs.Extra.REWARDS);
    }

    @Override
    public int work() {
        return Items.work(items);
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        Settled settled = pricing.settled();
        Cart cart = cart(set, stored, items, now);
        Optional<Refusal> refusal = Refusal.first(
                () -> ReservationChecks.checkMayAlter(stored, caller),
                () -> ReservationChecks.checkHeld(stored, now),
                () -> checkRevision(stored),
                () -> Rules.check(CartOperation.PURCHASE, cart));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Billing.Result billed = set.bill(cart.preview(), Settled.in(stored, settled), now);
        refusal = Refusal.first(
                () -> settled == null ? Optional.empty() : settled.check(stored, billed.entries()),
                () -> ReservationChecks.checkAmount(billed.after().totalAmount(), pricing.expectedAmount()));
        return refusal.isPresent() ? refusal.get().outcome() : apply(set, billed, Note.because(reason), now);
    }

    Cart cart(WorkingSet set, Reservation stored, List<Item> wanted, Instant now) {
        return Cart.replacing(set, stored, wanted, now)
                .bypassing(bypass)
                .askedBy(caller)
                .keepingPrices(pricing.keepPriceOf())
                .settledAs(Settled.in(stored, pricing.settled()));
    }

    Optional<Refusal> checkRevision(Reservation stored) {
        return ReservationChecks.checkRevision(stored, expectedRevision)
                .or(() -> ReservationChecks.checkHistoryHasRoom(stored));
    }

    Outcome<Reservation> apply(WorkingSet set, Billing.Result billed, Note note, Instant now) {
        // Dropping an add-on's last main reward that is not cancelled leaves it to an ending.
        return Outcome.of(
                pricing.dryRun()
                        ? Endings.preview(set.catalog(), billed.after(), now)
                        : Endings.settle(set, set.apply(EventType.CHANGED, billed, now, note), now));
    }

    @Override
    public boolean overrides() {
        return !bypass.isEmpty() || Item.anyAmountStated(items);
    }
}
