package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.rule.Occasion;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Change(
        UUID fundingId,
        Caller caller,
        List<Item> items,
        @Nullable Integer expectedRevision,
        Set<Bypass> bypass) implements Command<Reservation> {
    public Change(UUID fundingId, Caller caller, List<Item> items, @Nullable Integer expectedRevision) {
        this(fundingId, caller, items, expectedRevision, Set.of());
    }

    public Change {
        items = Items.checked(items);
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
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        Reservation stored = Endings.settled(set, fundingId, now);
        if (stored == null) {
            return Refusal.reservationNotFound(fundingId).outcome();
        }
        Cart cart = Cart.replacing(set, stored, items, now).bypassing(bypass).askedBy(caller);
        Optional<Refusal> refusal = Refusal.first(
                () -> Standing.checkMayAlter(stored, caller),
                () -> Standing.checkHeld(stored, now),
                () -> checkRevision(stored),
                () -> Rules.check(Occasion.PURCHASE, cart));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        // Dropping its other project's items may leave it to a project that has failed.
        return Outcome.of(Endings.settle(set, set.apply(EventType.CHANGED, cart.take(null), now), now));
    }

    private Optional<Refusal> checkRevision(Reservation stored) {
        return expectedRevision == null || expectedRevision == stored.revision()
                ? Optional.empty()
                : Code.RESERVATION_CHANGED
                        .because("The reservation is at revision " + stored.revision() + ", not " + expectedRevision)
                        .found();
    }
}
