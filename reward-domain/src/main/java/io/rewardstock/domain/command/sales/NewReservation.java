package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A command that a funding starts with, and that callers resend. */
public interface NewReservation extends Command<Reservation> {
    UUID fundingId();

    Caller caller();

    List<Item> items();

    default @Nullable String reference() {
        return null;
    }

    /** A repeat must have the same one. */
    default UUID fingerprint() {
        return Item.fingerprint(items());
    }

    /** Decides the funding's first request. */
    Outcome<Reservation> start(WorkingSet set, Cart cart, Instant now);

    /** By default a repeat is accepted only while the stock is the caller's. */
    default Optional<Refusal> checkRepeat(WorkingSet set, Reservation stored, Instant now) {
        return Refusal.first(
                () -> Endings.checkNotEnded(set.catalog(), stored, now),
                () -> ReservationChecks.checkOwnsStock(stored));
    }

    @Override
    default Needs needs() {
        return Needs.purchase(fundingId(), caller(), items());
    }

    @Override
    default int work() {
        return Items.work(items());
    }

    @Override
    default Outcome<Reservation> decide(WorkingSet set, Instant now) {
        UUID fingerprint = fingerprint();
        Reservation stored = set.reservation(fundingId());
        if (stored == null) {
            Reservation.Origin origin =
                    new Reservation.Origin(fundingId(), caller(), fingerprint, now, null, List.of(), reference());
            return start(set, Cart.starting(set, origin, items(), now).askedBy(caller()), now);
        }
        if (!caller().mayActFor(stored.origin().ownerFor(caller()))) {
            return Code.FUNDING_CONFLICT.outcome("Funding " + fundingId() + " was used by another user");
        }
        if (stored.origin().givenBy() != null) {
            return Code.FUNDING_CONFLICT.outcome("Funding " + fundingId() + " was transferred");
        }
        UUID first = stored.origin().fingerprint();
        if (first != null && !first.equals(fingerprint)) {
            return Code.FUNDING_CONFLICT.outcome("Funding " + fundingId() + " was first sent with other items");
        }
        Optional<Refusal> refusal = checkRepeat(set, stored, now);
        return refusal.isPresent()
                ? refusal.get().outcome()
                : Outcome.of(Endings.settleRepeat(set, stored, items(), now));
    }
}
