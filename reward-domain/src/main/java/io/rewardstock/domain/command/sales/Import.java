package io.rewardstock.domain.command.sales;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores an order that was made elsewhere, with its own amounts and times. It passes every rule that staff may set aside. */
public record Import(
        UUID fundingId,
        UUID userId,
        List<Item> items,
        Times times,
        @Nullable String reference,
        @Nullable String reason) implements Command<Reservation> {
    /** With {@code confirmedAt} the order is paid. Otherwise it is pending until {@code expiresAt}, or with no deadline. */
    public record Times(
            Instant createdAt,
            @Nullable Instant confirmedAt,
            @Nullable Instant expiresAt) {
        /** PostgreSQL keeps microseconds, and the first answer must agree with later ones. */
        public Times {
            createdAt = createdAt.truncatedTo(ChronoUnit.MICROS);
            confirmedAt = confirmedAt == null ? null : confirmedAt.truncatedTo(ChronoUnit.MICROS);
            expiresAt = expiresAt == null ? null : expiresAt.truncatedTo(ChronoUnit.MICROS);
            if (createdAt.isBefore(Instant.EPOCH)) {
                throw RefusalException.invalid("createdAt", "must not be before 1970");
            }
            if (confirmedAt != null && confirmedAt.isBefore(createdAt)) {
                throw RefusalException.invalid("confirmedAt", "must not be before createdAt");
            }
            if (confirmedAt != null && expiresAt != null) {
                throw RefusalException.invalid("expiresAt", "cannot go with confirmedAt");
            }
        }

        Optional<Refusal> check(Instant now) {
            if (requireNonNullElse(confirmedAt, createdAt).isAfter(now)) {
                return Refusal.invalid(
                                createdAt.isAfter(now) ? "createdAt" : "confirmedAt",
                                "must not be in the future; it is now " + now)
                        .found();
            }
            return expiresAt == null || expiresAt.isAfter(now)
                    ? Optional.empty()
                    : Refusal.invalid("expiresAt", "must be in the future; it is now " + now)
                            .found();
        }
    }

    private static final Set<Bypass> EVERY_BYPASS = EnumSet.allOf(Bypass.class);

    public Import {
        items = Items.checked(items);
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).itemAmount() == null) {
                throw RefusalException.invalid("items[" + i + "].itemAmount", "is required");
            }
        }
        Texts.requireShort("reference", reference);
        ReservationChecks.requireReason(reason);
    }

    @Override
    public Needs needs() {
        return Needs.purchase(fundingId, Caller.service(userId), items);
    }

    @Override
    public int work() {
        return Items.work(items);
    }

    @Override
    public boolean overrides() {
        return true;
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        UUID fingerprint = Fingerprints.of(Stream.of(
                "import", userId, Item.fingerprint(items), times.createdAt(), times.confirmedAt(), times.expiresAt()));
        Reservation stored = set.reservation(fundingId);
        if (stored != null) {
            return repeat(stored, fingerprint);
        }
        Reservation.Origin origin = new Reservation.Origin(
                fundingId, Caller.service(userId), fingerprint, times.createdAt(), null, List.of(), reference);
        Cart cart = Cart.starting(set, origin, items, now).bypassing(EVERY_BYPASS);
        Optional<Refusal> refusal =
                Refusal.first(() -> times.check(now), () -> Rules.check(CartOperation.PURCHASE, cart));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Reservation imported = cart.take(null).imported(times.confirmedAt(), Hold.fixed(now, times.expiresAt()));
        return Outcome.of(set.apply(EventType.IMPORTED, imported, now, Note.because(reason)));
    }

    /** A whole file may be sent again, so a repeat is accepted whatever has become of the order since. Erasure may have dropped its reference. */
    private Outcome<Reservation> repeat(Reservation stored, UUID fingerprint) {
        if (stored.origin().fingerprint() == null) {
            return Code.RESERVATION_CLOSED.outcome("Funding " + fundingId + " was restored before it was imported");
        }
        String firstReference = stored.origin().reference();
        return fingerprint.equals(stored.origin().fingerprint())
                        && (firstReference == null || firstReference.equals(reference))
                ? Outcome.of(stored)
                : Code.FUNDING_CONFLICT.outcome("Funding " + fundingId + " is in use by another order");
    }
}
