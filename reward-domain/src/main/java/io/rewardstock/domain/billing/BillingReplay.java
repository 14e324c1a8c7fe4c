package io.rewardstock.domain.billing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the statuses, entries and payments of histories that release 1.2 or earlier stored without them, from their steps in
 * the order of storing. It keeps the rule of release 1.3, which showed them: a fall goes back to the project's latest payment.
 */
public final class BillingReplay {
    /** @param amounts what each reward of its items costs, whatever the status */
    public record Step(
            EventType type,
            Instant at,
            Payer owner,
            Map<UUID, Long> amounts,
            @Nullable String actor,
            Note note) {}

    /** A reservation after a step, with that step's entries. */
    public record State(
            Status status,
            Map<UUID, Long> billed,
            List<UUID> givers,
            List<Payment> payments,
            List<BillingEntry> entries) {}

    private record Subject(UUID projectId, @Nullable UUID cancelledRewardId) {}

    private static final State NEW = new State(Status.PENDING, Map.of(), List.of(), List.of(), List.of());

    private final Map<UUID, State> latest = new HashMap<>();
    /** The parts that have left a reservation, until their own first step comes. */
    private final Map<UUID, State> parts = new HashMap<>();

    /** @param rewards as they were at the step */
    public State next(Step step, Function<UUID, BilledReward> rewards) {
        State before = latest.get(step.owner().fundingId());
        State after = before == null && step.type() == EventType.TRANSFERRED
                ? part(step, rewards)
                : follow(requireNonNullElse(before, NEW), step, rewards);
        latest.put(step.owner().fundingId(), after);
        return after;
    }

    public Map<UUID, State> latest() {
        return latest;
    }

    private State follow(State before, Step step, Function<UUID, BilledReward> rewards) {
        Status status = switch (step.type()) {
            case RESERVED, EXTENDED -> Status.PENDING;
            case CHANGED, TRANSFERRED, REDEEMED, UNREDEEMED, IMPORTED -> before.status();
            default -> Status.valueOf(step.type().name());
        };
        Map<UUID, Long> billed = status == Status.CONFIRMED ? step.amounts() : Map.of();
        boolean byEnding = Actor.SYSTEM.name().equals(step.actor());
        List<Payment> payments = new ArrayList<>(before.payments());
        List<Payment> givenAway = new ArrayList<>();
        List<BillingEntry> entries = new ArrayList<>();
        changes(before.billed(), billed, byEnding, rewards).forEach((subject, change) -> {
            Map<Payer, Long> moved = new LinkedHashMap<>();
            if (change > 0) {
                add(payments, new Payment(subject.projectId(), step.owner(), change));
                moved.put(step.owner(), change);
            } else if (step.type() == EventType.TRANSFERRED) {
                take(payments, subject.projectId(), -change).forEach(taken -> givenAway.add(0, taken));
            } else {
                take(payments, subject.projectId(), -change)
                        .forEach(taken -> moved.merge(taken.payer(), -taken.amount(), Long::sum));
            }
            String cause = !byEnding
                    ? step.type().name()
                    : subject.cancelledRewardId() == null ? "PROJECT_FAILED" : "REWARD_CANCELLED";
            moved.forEach((payer, amount) -> entries.add(new BillingEntry(
                    new Payment(subject.projectId(), payer, amount),
                    BillingEntry.Cause.valueOf(cause),
                    subject.cancelledRewardId(),
                    null,
                    step.at())));
        });
        List<UUID> withGiver = Stream.concat(
                        before.givers().stream(), Stream.ofNullable(step.note().fromUserId()))
                .distinct()
                .toList();
        UUID partId = step.note().otherFundingId();
        if (partId != null) {
            parts.put(partId, new State(status, Map.of(), withGiver, givenAway, List.of()));
        }
        return new State(status, billed, partId == null ? withGiver : before.givers(), payments, entries);
    }

    /** If its source went with a deleted project, so did the charge. The part is then charged to its giver, so that the entries add up. */
    private State part(Step step, Function<UUID, BilledReward> rewards) {
        State given = parts.remove(step.owner().fundingId());
        if (given != null) {
            return new State(Status.CONFIRMED, step.amounts(), given.givers(), given.payments(), List.of());
        }
        Payer giver = new Payer(
                requireNonNull(step.note().otherFundingId()),
                requireNonNull(step.note().fromUserId()));
        State charged =
                follow(NEW, new Step(EventType.CONFIRMED, step.at(), giver, step.amounts(), null, Note.NONE), rewards);
        return new State(
                Status.CONFIRMED, step.amounts(), List.of(giver.userId()), charged.payments(), charged.entries());
    }

    /** A reward that an ending took and does not cover today is an add-on whose main rewards were edited since. */
    private static Map<Subject, Long> changes(
            Map<UUID, Long> before, Map<UUID, Long> after, boolean byEnding, Function<UUID, BilledReward> rewards) {
        Coverage coverage = new Coverage(before.keySet(), List.of(), rewards);
        Function<UUID, Subject> subject = id -> new Subject(
                rewards.apply(id).projectId(),
                !byEnding
                        ? null
                        : coverage.covers(id)
                                ? coverage.causeOf(id)
                                : coverage.latestOf(before.keySet()).orElse(null));
        Map<Subject, Long> changes = new LinkedHashMap<>();
        before.forEach((rewardId, amount) -> changes.merge(subject.apply(rewardId), -amount, Long::sum));
        after.forEach((rewardId, amount) -> changes.merge(subject.apply(rewardId), amount, Long::sum));
        return changes;
    }

    private static void add(List<Payment> payments, Payment rise) {
        int last = lastIn(payments, rise.projectId());
        if (last >= 0 && payments.get(last).payer().equals(rise.payer())) {
            payments.set(last, rise.withAmount(payments.get(last).amount() + rise.amount()));
        } else {
            payments.add(rise);
        }
    }

    /** Answers what was taken from whom, latest payment first. */
    private static List<Payment> take(List<Payment> payments, UUID projectId, long amount) {
        List<Payment> taken = new ArrayList<>();
        for (long left = amount; left > 0; ) {
            int last = lastIn(payments, projectId);
            if (last < 0) {
                throw new IllegalStateException("The payments in project " + projectId + " are short by " + left);
            }
            Payment payment = payments.remove(last);
            long share = Math.min(left, payment.amount());
            if (share < payment.amount()) {
                payments.add(last, payment.withAmount(payment.amount() - share));
            }
            taken.add(payment.withAmount(share));
            left -= share;
        }
        return taken;
    }

    private static int lastIn(List<Payment> payments, UUID projectId) {
        return payments.stream().map(Payment::projectId).toList().lastIndexOf(projectId);
    }
}
