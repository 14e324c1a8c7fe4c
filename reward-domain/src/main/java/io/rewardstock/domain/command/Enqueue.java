package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Cart;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Stores a request that holds nothing yet; {@link DecideQueued} decides it. */
public record Enqueue(UUID fundingId, Caller caller, List<Item> items) implements NewReservation {

    @Override
    public Needs needs() {
        return Needs.newReservation(fundingId, caller, items, Needs.Extra.NONE);
    }

    @Override
    public Outcome<Reservation> start(WorkingSet set, Reservation blank, Cart cart, Instant now) {
        return Outcome.of(set.apply(EventType.QUEUED, blank, blank.queued(cart.quote(), items), now));
    }

    @Override
    public Outcome<Reservation> repeat(Reservation stored) {
        return Outcome.of(stored);
    }
}
