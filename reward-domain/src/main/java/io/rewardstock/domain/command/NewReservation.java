package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Cart;
import io.rewardstock.domain.stock.CartReader;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** A command that a funding starts with, and that callers resend. */
public interface NewReservation extends Command<Reservation> {
    UUID fundingId();

    Caller caller();

    List<Item> items();

    Outcome<Reservation> start(WorkingSet set, Reservation blank, Cart cart, Instant now);

    /** By default a repeat is accepted only while the stock is the caller's. */
    default Outcome<Reservation> repeat(Reservation stored) {
        return stored.status().ownsStock()
                ? Outcome.of(stored)
                : Standing.withoutStock(stored).outcome();
    }

    @Override
    default Outcome<Reservation> decide(WorkingSet set, Instant now) {
        UUID fingerprint = Item.fingerprint(items());
        Reservation stored = set.reservation(fundingId());
        if (stored == null) {
            Reservation blank = Reservation.blank(new Reservation.Origin(fundingId(), caller(), fingerprint, now));
            return CartReader.read(set, blank, items()).then(cart -> start(set, blank, cart, now));
        }
        if (!caller().reaches(stored.origin().owner())) {
            return Code.FUNDING_CONFLICT
                    .because("Funding " + fundingId() + " was used by another user")
                    .outcome();
        }
        UUID first = stored.origin().fingerprint();
        if (first != null && !first.equals(fingerprint)) {
            return Code.FUNDING_CONFLICT
                    .because("Funding " + fundingId() + " was first sent with other items")
                    .outcome();
        }
        return repeat(stored);
    }
}
