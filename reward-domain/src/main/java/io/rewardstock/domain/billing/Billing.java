package io.rewardstock.domain.billing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A step's entries. Each unit knows which payments cover its price, so the money that a step frees is what they covered before it
 * minus what they cover after it. That money first pays for what the step adds in the same project. What is left over goes back to
 * its payers, and the owner pays what is missing.
 */
public final class Billing {
    /** @param after the reservation with its units paid for */
    public record Result(Reservation after, List<BillingEntry> entries) {}

    /** A part refund that was made before an order was imported. */
    public record PastRefund(long amount, Instant at) {}

    private record Subject(UUID projectId, @Nullable UUID cancelledRewardId) {}

    private final Function<UUID, BilledReward> rewards;

    public Billing(Function<UUID, BilledReward> rewards) {
        this.rewards = rewards;
    }

    /** @param byEnding whether the step is a project's failure or a reward's cancellation reaching the reservation */
    public Result step(
            @Nullable Reservation before, Reservation after, boolean byEnding, Settlement settlement, Instant now) {
        if (before == null || before.status() != Status.CONFIRMED) {
            return new Result(
                    after,
                    after.status() == Status.CONFIRMED
                            ? settled(Payments.ofOwner(after, rewards), 1, BillingEntry.Cause.CONFIRMED, now)
                            : List.of());
        }
        Coverage coverage = byEnding ? Coverage.of(before.items(), rewards) : null;
        Function<ReservedItem, Subject> subjectOf = item -> new Subject(
                rewards.apply(item.rewardId()).projectId(),
                coverage == null ? null : coverage.causeOf(item.rewardId()));
        Map<Subject, Map<Integer, Long>> freed = new LinkedHashMap<>(4);
        before.items().forEach(item -> add(freed, subjectOf.apply(item), item, 1));
        after.ownedItems().forEach(item -> add(freed, subjectOf.apply(item), item, -1));

        Payments payments = new Payments(before, rewards);
        List<ReservedItem> items = new ArrayList<>(after.items());
        List<BillingEntry> entries = new ArrayList<>(1);
        freed.forEach((subject, byPayment) -> {
            UUID projectId = subject.projectId();
            Map<Payer, Long> moved = new LinkedHashMap<>(4);
            long needed = -requireNonNullElse(byPayment.remove(Lot.UNPAID), 0L);
            long rise = needed
                    - byPayment.values().stream().mapToLong(Long::longValue).sum();
            Map<Integer, Long> money = inOrderOfSpending(byPayment, payments.settledIn(projectId, settlement));
            Consumer<UnaryOperator<List<Lot>>> payItems = how -> items.replaceAll(
                    item -> subjectOf.apply(item).equals(subject) ? item.withLots(how.apply(item.allLots())) : item);
            if (needed > 0) {
                payItems.accept(lots -> Lots.pay(lots, money));
            }
            if (rise > 0) {
                Payer payer = requireNonNullElse(settlement.payerOfRise(), after.ownerAsPayer());
                int place = payments.placeFor(projectId, payer);
                payItems.accept(lots -> Lots.pay(lots, place));
                moved.put(payer, rise);
            }
            List<Integer> leftOver = new ArrayList<>(money.keySet());
            Collections.reverse(leftOver);
            List<Payment> own = payments.in(projectId);
            leftOver.forEach(
                    place -> moved.merge(own.get(place).payer(), -requireNonNull(money.get(place)), Long::sum));
            moved.forEach((payer, amount) -> entries.add(new BillingEntry(
                    new Payment(projectId, payer, amount),
                    cause(after, byEnding, subject),
                    subject.cancelledRewardId(),
                    settlement.settled().apply(payer),
                    now)));
        });
        return new Result(payments.applyTo(after, List.copyOf(items)), entries);
    }

    /** A part that is given away takes its payers along, so it makes no entry. Answers the rest and the part. */
    public List<Reservation> split(Reservation before, Reservation rest, Reservation part) {
        Payments payments = new Payments(before, rewards);
        return List.of(payments.applyTo(rest, rest.items()), payments.applyToPart(part));
    }

    /** The charge of an imported order, with the refunds that were made since. An order that has part refunds is of one project. */
    public Result imported(Reservation order, List<PastRefund> refunds, @Nullable Instant restoredAt) {
        Instant confirmedAt = order.confirmedAt();
        if (confirmedAt == null) {
            return new Result(order, List.of());
        }
        BillingEntry.Cause cause = BillingEntry.Cause.IMPORTED;
        List<Payment> totals = Payments.ofOwner(order, rewards);
        long refunded = refunds.stream().mapToLong(PastRefund::amount).sum();
        List<BillingEntry> entries = new ArrayList<>(settled(
                totals.stream()
                        .map(total -> total.withAmount(total.amount() + refunded))
                        .toList(),
                1,
                cause,
                confirmedAt));
        refunds.forEach(refund ->
                entries.addAll(settled(List.of(totals.get(0).withAmount(refund.amount())), -1, cause, refund.at())));
        if (restoredAt != null) {
            entries.addAll(settled(totals, -1, cause, restoredAt));
        }
        return new Result(order, entries);
    }

    private static List<BillingEntry> settled(List<Payment> payments, int sign, BillingEntry.Cause cause, Instant at) {
        return payments.stream()
                .filter(payment -> payment.amount() > 0)
                .map(payment -> new BillingEntry(payment.withAmount(sign * payment.amount()), cause, null, true, at))
                .toList();
    }

    private static void add(Map<Subject, Map<Integer, Long>> freed, Subject subject, ReservedItem item, int sign) {
        Map<Integer, Long> byPayment = freed.computeIfAbsent(subject, same -> new HashMap<>(4));
        Lots.shares(item.allLots())
                .forEach((place, share) -> byPayment.merge(place, sign * share, (a, b) -> a + b == 0 ? null : a + b));
    }

    /** Oldest payment first, with the settled ones last. What is spent last is what goes back. */
    private static Map<Integer, Long> inOrderOfSpending(Map<Integer, Long> money, IntPredicate settled) {
        Map<Integer, Long> ordered = new LinkedHashMap<>(4);
        money.keySet().stream()
                .sorted(Comparator.<Integer, Boolean>comparing(settled::test).thenComparing(Comparator.naturalOrder()))
                .forEach(place -> ordered.put(place, requireNonNull(money.get(place))));
        return ordered;
    }

    private static BillingEntry.Cause cause(Reservation after, boolean byEnding, Subject subject) {
        if (byEnding) {
            return subject.cancelledRewardId() == null
                    ? BillingEntry.Cause.PROJECT_FAILED
                    : BillingEntry.Cause.REWARD_CANCELLED;
        }
        return after.status() == Status.RESTORED ? BillingEntry.Cause.RESTORED : BillingEntry.Cause.CHANGED;
    }
}
