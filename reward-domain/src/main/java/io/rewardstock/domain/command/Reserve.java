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

public record Reserve(UUID fundingId, Caller caller, List<Item> items) implements NewReservation {

    @Override
    public Needs needs() {
        return Needs.newReservation(fundingId, caller, items, Needs.Extra.PURCHASES);
    }

    @Override
    public Outcome<Reservation> start(WorkingSet set, Reservation blank, Cart cart, Instant now) {
        return take(set, blank, cart, now);
    }

    static Outcome<Reservation> take(WorkingSet set, Reservation before, Cart cart, Instant now) {
        return cart.proposeOnSale(now)
                .map(taken -> set.apply(EventType.RESERVED, before, before.held(taken, cart.hold(now), null), now));
    }
}
