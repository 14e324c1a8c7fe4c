package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public record Reserve(
        UUID fundingId,
        Caller caller,
        List<Item> items,
        Set<Bypass> bypass,
        @Nullable String reason,
        @Nullable String reference,
        boolean sameSeats)
        implements NewReservation {
    public Reserve(UUID fundingId, Caller caller, List<Item> items) {
        this(fundingId, caller, items, Set.of(), null, null, false);
    }

    public Reserve {
        items = caller.isPage() ? Items.checkedWithoutAmounts(items) : Items.checked(items);
        ReservationChecks.requireReason(reason);
        Texts.requireShort("reference", reference);
    }

    @Override
    public UUID fingerprint() {
        UUID ofItems = Item.fingerprint(items);
        return sameSeats ? Fingerprints.of(Stream.of(ofItems, "sameSeats")) : ofItems;
    }

    /** Comparing halls reads all of their free seats. */
    @Override
    public int work() {
        return sameSeats ? items.size() * Items.MAX_SEATS : Items.work(items);
    }

    @Override
    public Outcome<Reservation> start(WorkingSet set, Cart cart, Instant now) {
        Optional<Refusal> refusal =
                Rules.check(CartOperation.PURCHASE, cart.bypassing(bypass).withSameSeats(sameSeats));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        return Outcome.of(set.apply(EventType.RESERVED, cart.take(null), now, Note.because(reason)));
    }

    @Override
    public boolean overrides() {
        return !bypass.isEmpty() || Item.anyAmountStated(items);
    }
}
