package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Answers whether there was anything to decide: a message that comes twice finds nothing. */
public record DecideQueued(UUID fundingId) implements Command<Boolean> {
    @Override
    public Needs needs() {
        return Needs.reservation(fundingId).and(Needs.Extra.OWNERS_PURCHASES);
    }

    /** These were accepted long ago, so new requests give way to them. */
    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Outcome<Boolean> decide(WorkingSet set, Instant now) {
        Reservation stored = set.reservation(fundingId);
        if (stored == null || stored.status() != Status.QUEUED) {
            return Outcome.of(false);
        }
        Cart cart = Cart.replacing(set, stored, stored.queuedItems(), now);
        Optional<Refusal> refusal = Rules.check(CartOperation.PURCHASE, cart);
        if (refusal.isPresent()) {
            set.apply(EventType.REJECTED, stored.rejected(refusal.get()), now);
        } else {
            set.apply(EventType.RESERVED, cart.take(null), now);
        }
        return Outcome.of(true);
    }
}
