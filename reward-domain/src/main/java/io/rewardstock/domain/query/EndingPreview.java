package io.rewardstock.domain.query;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.billing.BilledReward;
import io.rewardstock.domain.billing.Coverage;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.math.BigInteger;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/**
 * What a cancellation or a failure would do now.
 *
 * @param paid the confirmed reservations that would get a refund, which house seats do not, and its sum
 * @param held the same for pending ones, which get no refund
 * @param undecided those that wait or are queued
 * @param skipped those that would keep some of what it covers, because that is redeemed
 */
public record EndingPreview(BillingQueries.Total paid, BillingQueries.Total held, long undecided, long skipped) {
    public static final EndingPreview NONE =
            new EndingPreview(BillingQueries.Total.NONE, BillingQueries.Total.NONE, 0, 0);

    /**
     * Adds a reservation that the ending would reach.
     *
     * @param today the rewards as they are, with any endings that have yet to reach it
     * @param ended the same with this ending
     */
    public EndingPreview plus(
            Status status,
            List<ReservedItem> stored,
            Function<UUID, BilledReward> today,
            Function<UUID, BilledReward> ended) {
        if (status.undecided()) {
            return new EndingPreview(paid, held, undecided + 1, skipped);
        }
        List<ReservedItem> items = Coverage.of(stored, today).staying(stored);
        Coverage coverage = Coverage.of(items, ended);
        List<ReservedItem> staying = coverage.staying(items);
        long amount = ReservedItem.total(items) - ReservedItem.total(staying);
        BillingQueries.Total lost =
                new BillingQueries.Total(coverage.takesFrom(items) ? 1 : 0, BigInteger.valueOf(amount));
        boolean keepsSome = staying.stream()
                .map(item -> requireNonNullElse(item.cancelledWith(), item.rewardId()))
                .anyMatch(rewardId -> !ended.apply(rewardId).equals(today.apply(rewardId)));
        return new EndingPreview(
                status == Status.CONFIRMED && amount > 0 ? paid.plus(lost) : paid,
                status == Status.PENDING ? held.plus(lost) : held,
                undecided,
                skipped + (keepsSome ? 1 : 0));
    }
}
