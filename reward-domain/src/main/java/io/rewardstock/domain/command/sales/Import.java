package io.rewardstock.domain.command.sales;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.billing.Billing;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.projects.Endings;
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
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.domain.text.Texts;
import java.math.BigInteger;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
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
    /**
     * With {@code confirmedAt} the order was paid, and with {@code restoredAt} it was cancelled. With neither it is pending, until
     * {@code expiresAt} or with no deadline.
     */
    public record Times(
            Instant createdAt,
            @Nullable Instant confirmedAt,
            @Nullable Instant expiresAt,
            List<Billing.PastRefund> refunds,
            @Nullable Instant restoredAt) {
        public static final int MAX_REFUNDS = 100;

        /** PostgreSQL keeps microseconds, and the first answer must agree with later ones. */
        public Times {
            createdAt = createdAt.truncatedTo(ChronoUnit.MICROS);
            confirmedAt = confirmedAt == null ? null : confirmedAt.truncatedTo(ChronoUnit.MICROS);
            expiresAt = expiresAt == null ? null : expiresAt.truncatedTo(ChronoUnit.MICROS);
            restoredAt = restoredAt == null ? null : restoredAt.truncatedTo(ChronoUnit.MICROS);
            refunds = refunds.stream()
                    .map(refund ->
                            new Billing.PastRefund(refund.amount(), refund.at().truncatedTo(ChronoUnit.MICROS)))
                    .toList();
            require(!createdAt.isBefore(Instant.EPOCH), "createdAt", "must not be before 1970");
            require(inOrder(createdAt, confirmedAt), "confirmedAt", "must not be before createdAt");
            require(
                    expiresAt == null || (confirmedAt == null && restoredAt == null),
                    "expiresAt",
                    "cannot go with confirmedAt or restoredAt");
            require(
                    inOrder(requireNonNullElse(confirmedAt, createdAt), restoredAt),
                    "restoredAt",
                    "must not be before createdAt or confirmedAt");
            require(refunds.isEmpty() || confirmedAt != null, "refunds", "need confirmedAt");
            require(refunds.size() <= MAX_REFUNDS, "refunds", "must be at most " + MAX_REFUNDS);
            for (int i = 0; i < refunds.size(); i++) {
                Billing.PastRefund refund = refunds.get(i);
                require(refund.amount() > 0, "refunds[" + i + "].amount", "must be above 0");
                require(
                        inOrder(confirmedAt, refund.at()) && inOrder(refund.at(), restoredAt),
                        "refunds[" + i + "].at",
                        "must not be before confirmedAt or after restoredAt");
            }
        }

        Optional<Refusal> check(Instant now) {
            Map<String, @Nullable Instant> past = new LinkedHashMap<>();
            past.put("createdAt", createdAt);
            past.put("confirmedAt", confirmedAt);
            for (int i = 0; i < refunds.size(); i++) {
                past.put("refunds[" + i + "].at", refunds.get(i).at());
            }
            past.put("restoredAt", restoredAt);
            return Refusal.first(
                    () -> past.keySet().stream()
                            .filter(field -> !inOrder(past.get(field), now))
                            .findFirst()
                            .map(field -> Refusal.invalid(field, "must not be in the future; it is now " + now)),
                    () -> expiresAt == null || expiresAt.isAfter(now)
                            ? Optional.empty()
                            : Refusal.invalid("expiresAt", "must be in the future; it is now " + now)
                                    .found());
        }

        List<Billing.PastRefund> refundsByTime() {
            return refunds.stream()
                    .sorted(Comparator.comparing(Billing.PastRefund::at))
                    .toList();
        }

        private static boolean inOrder(@Nullable Instant first, @Nullable Instant second) {
            return first == null || second == null || !second.isBefore(first);
        }

        private static void require(boolean holds, String field, String otherwise) {
            if (!holds) {
                throw RefusalException.invalid(field, otherwise);
            }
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
        UUID fingerprint = fingerprint();
        Reservation stored = set.reservation(fundingId);
        if (stored != null) {
            return repeat(stored, fingerprint).map(same -> Endings.settleRepeat(set, same, items, now));
        }
        Reservation.Origin origin = new Reservation.Origin(
                fundingId, Caller.service(userId), fingerprint, times.createdAt(), null, List.of(), reference);
        Cart cart = Cart.starting(set, origin, items, now).bypassing(EVERY_BYPASS);
        // A cancelled order takes no stock, so it passes only the rules that a queued request does.
        boolean cancelled = times.restoredAt() != null;
        Optional<Refusal> refusal = Refusal.first(
                () -> times.check(now),
                () -> Rules.check(cancelled ? CartOperation.QUEUEING : CartOperation.PURCHASE, cart),
                () -> times.refunds().isEmpty() ? Optional.empty() : checkRefunds(cart));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Reservation imported = (cancelled ? withoutStock(cart) : cart.take(null))
                .imported(cancelled, times.confirmedAt(), Hold.fixed(now, times.expiresAt()));
        return Outcome.of(set.apply(
                EventType.IMPORTED,
                set.billing().imported(imported, times.refundsByTime(), times.restoredAt()),
                now,
                Note.because(reason)));
    }

    /** Fingerprints are stored, so an order with no refunds and no {@code restoredAt} must keep the one that it has always had. */
    private UUID fingerprint() {
        return Fingerprints.of(Stream.of(
                        Stream.of(
                                "import",
                                userId,
                                Item.fingerprint(items),
                                times.createdAt(),
                                times.confirmedAt(),
                                times.expiresAt()),
                        times.refundsByTime().stream().map(refund -> refund.amount() + " " + refund.at()),
                        Stream.ofNullable(times.restoredAt()))
                .<Object>flatMap(fields -> fields));
    }

    private Optional<Refusal> checkRefunds(Cart cart) {
        if (cart.lines().stream()
                        .map(line -> line.reward().projectId())
                        .distinct()
                        .count()
                > 1) {
            return Refusal.invalid("refunds", "need items of one project").found();
        }
        BigInteger charged = times.refunds().stream()
                .map(refund -> BigInteger.valueOf(refund.amount()))
                .reduce(BigInteger.valueOf(ReservedItem.total(cart.quote())), BigInteger::add);
        return charged.bitLength() < Long.SIZE
                ? Optional.empty()
                : Refusal.invalid("refunds", "and items come to more than the largest amount, " + Long.MAX_VALUE)
                        .found();
    }

    private Reservation withoutStock(Cart cart) {
        List<ReservedItem> listed = IntStream.range(0, items.size())
                .mapToObj(i -> cart.quote().get(i).withSeats(items.get(i).seats(), List.of()))
                .toList();
        return Reservation.held(cart.origin(), 1, listed, null, null);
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
                : Code.FUNDING_CONFLICT.outcome("This import differs from the one that is stored for funding "
                        + fundingId + ", in its user, items, times, refunds or reference");
    }
}
