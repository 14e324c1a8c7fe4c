package io.rewardstock.domain.billing;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Reservation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rules of money. A step's entries follow from a reservation's amounts after it minus those before. The owner pays a rise,
 * and a fall goes back to those who paid in that project, latest payment first.
 */
public final class Billing {
    /**
     * @param payments the reservation's, after the step
     * @param givenAway those that go with a part that the step gives away
     */
    public record Result(List<BillingEntry> entries, List<Payment> payments, List<Payment> givenAway) {
        public static final Result NONE = new Result(List.of(), List.of(), List.of());
    }

    private record Subject(UUID projectId, @Nullable UUID cancelledRewardId) {}

    private final Function<UUID, BilledReward> rewards;

    public Billing(Function<UUID, BilledReward> rewards) {
        this.rewards = rewards;
    }

    /** A reservation stores its payments only once it has been given away. Until then its owner has paid for all of it. */
    public List<Payment> paymentsOf(Reservation reservation) {
        if (reservation.origin().givenBy() != null) {
            return reservation.payments();
        }
        Account account = Account.of(reservation);
        Payments own = new Payments(List.of());
        account.amounts()
                .forEach((rewardId, amount) ->
                        own.add(account.payment(rewards.apply(rewardId).projectId(), amount)));
        return own.list();
    }

    /** The system's steps are those by which a project's failure or a reward's cancellation reaches the reservation. */
    public Result step(
            EventType type, @Nullable String actor, List<Payment> paid, Map<UUID, Long> before, Account after) {
        boolean byEnding = Actor.SYSTEM.name().equals(actor);
        // A restore from Kafka reports that the platform has refunded its funding.
        UUID refunded = type == EventType.RESTORED && Actor.KAFKA.name().equals(actor) ? after.fundingId() : null;
        Payments payments = new Payments(paid);
        List<BillingEntry> entries = new ArrayList<>(1);
        List<Payment> givenAway = new ArrayList<>(0);
        changes(before, after.amounts(), byEnding).forEach((subject, change) -> {
            if (change > 0) {
                Payment payment = after.payment(subject.projectId(), change);
                payments.add(payment);
                entries.add(entry(subject, cause(type, byEnding, subject), payment, refunded));
            } else if (type == EventType.TRANSFERRED) {
                payments.take(subject.projectId(), -change).forEach(taken -> givenAway.add(0, taken));
            } else {
                Map<Payment, Long> byPayer = new LinkedHashMap<>();
                payments.take(subject.projectId(), -change)
                        .forEach(taken -> byPayer.merge(taken.withAmount(0), taken.amount(), Long::sum));
                byPayer.forEach((payer, amount) -> entries.add(
                        entry(subject, cause(type, byEnding, subject), payer.withAmount(-amount), refunded)));
            }
        });
        return new Result(entries, payments.list(), givenAway);
    }

    private Map<Subject, Long> changes(Map<UUID, Long> before, Map<UUID, Long> after, boolean byEnding) {
        Cancellations cancellations = byEnding ? new Cancellations(before.keySet(), rewards) : null;
        Function<UUID, Subject> subject = rewardId -> new Subject(
                rewards.apply(rewardId).projectId(), cancellations == null ? null : cancellations.of(rewardId));
        Map<Subject, Long> changes = new LinkedHashMap<>(4);
        before.forEach((rewardId, amount) -> changes.merge(subject.apply(rewardId), -amount, Long::sum));
        after.forEach((rewardId, amount) -> changes.merge(subject.apply(rewardId), amount, Long::sum));
        return changes;
    }

    private static BillingEntry.Cause cause(EventType type, boolean byEnding, Subject subject) {
        if (byEnding) {
            return subject.cancelledRewardId() == null
                    ? BillingEntry.Cause.PROJECT_FAILED
                    : BillingEntry.Cause.REWARD_CANCELLED;
        }
        return BillingEntry.Cause.valueOf(type.name());
    }

    private static BillingEntry entry(
            Subject subject, BillingEntry.Cause cause, Payment payment, @Nullable UUID refunded) {
        return new BillingEntry(
                subject.projectId(),
                payment.amount(),
                cause,
                subject.cancelledRewardId(),
                payment.fundingId(),
                payment.userId(),
                cause == BillingEntry.Cause.CONFIRMED
                        || cause == BillingEntry.Cause.IMPORTED
                        || payment.fundingId().equals(refunded));
    }
}
