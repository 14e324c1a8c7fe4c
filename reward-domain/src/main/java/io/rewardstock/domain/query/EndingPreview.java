package io.rewardstock.domain.query;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.reservation.Status;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;

/**
 * What a cancellation or a failure would do now.
 *
 * @param paid the confirmed reservations that would lose items, and what would be refunded
 * @param held the same for pending ones, which get no refund
 * @param undecided those that wait or are queued
 * @param skipped those that would stay as they are, because something that would leave is redeemed
 */
public record EndingPreview(BillingQueries.Total paid, BillingQueries.Total held, long undecided, long skipped) {
    /** Reservations with the same status, rewards and redeemed rewards, and what each reward costs in all of them. */
    public record Group(Status status, Set<UUID> redeemed, Map<UUID, BigInteger> amounts, long reservations) {}

    /** @param leaving which of a reservation's rewards the ending takes out */
    public static EndingPreview of(Collection<Group> groups, UnaryOperator<Set<UUID>> leaving) {
        Map<Status, BillingQueries.Total> totals = new EnumMap<>(Status.class);
        long undecided = 0;
        long skipped = 0;
        for (Group group : groups) {
            Set<UUID> leaves = leaving.apply(group.amounts().keySet());
            if (group.status().undecided()) {
                undecided += group.reservations();
            } else if (!Collections.disjoint(leaves, group.redeemed())) {
                skipped += group.reservations();
            } else {
                BigInteger amount = leaves.stream()
                        .map(id -> requireNonNull(group.amounts().get(id)))
                        .reduce(BigInteger.ZERO, BigInteger::add);
                totals.merge(
                        group.status(),
                        new BillingQueries.Total(group.reservations(), amount),
                        BillingQueries.Total::plus);
            }
        }
        return new EndingPreview(
                totals.getOrDefault(Status.CONFIRMED, BillingQueries.Total.NONE),
                totals.getOrDefault(Status.PENDING, BillingQueries.Total.NONE),
                undecided,
                skipped);
    }
}
