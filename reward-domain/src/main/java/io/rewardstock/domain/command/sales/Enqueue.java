package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Stores a request that holds nothing yet; {@link DecideQueued} decides it. */
public record Enqueue(UUID fundingId, Caller caller, List<Item> items) implements NewReservation {
    public Enqueue {
        items = Items.checkedWithoutAmounts(items);
    }

    @Override
    public Optional<Refusal> checkRepeat(WorkingSet set, Reservation stored, Instant now) {
        return Optional.empty();
    }

    @Override
    public Outcome<Reservation> start(WorkingSet set, Cart cart, Instant now) {
        Optional<Refusal> refusal = Rules.check(CartOperation.QUEUEING, cart);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        return Outcome.of(set.apply(EventType.QUEUED, Reservation.queued(cart.origin(), cart.quote(), items), now));
    }
}
