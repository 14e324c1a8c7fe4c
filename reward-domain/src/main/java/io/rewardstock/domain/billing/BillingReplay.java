package io.rewardstock.domain.billing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the statuses, entries and payments of histories that were stored without them. It takes their steps in the order of storing. */
public final class BillingReplay {
    /** @param amounts what each reward of its items costs, whatever the status */
    public record Step(
            EventType type,
            UUID fundingId,
            UUID userId,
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

    private final Map<UUID, State> latest = new HashMap<>();

    /** The parts that have left a reservation, until their own first step comes. */
    private final Map<UUID, State> parts = new HashMap<>();

    /** @param rewards as they were at the step */
    public State next(Step step, Function<UUID, BilledReward> rewards) {
        State before = latest.get(step.fundingId());
        State after = before == null && step.type() == EventType.TRANSFERRED
                ? part(step, rewards)
                : follow(before, step, rewards);
        latest.put(step.fundingId(), after);
        return after;
    }

    public Map<UUID, State> latest() {
        return latest;
    }

    private State follow(@Nullable State stored, Step step, Function<UUID, BilledReward> rewards) {
        State before = requireNonNullElse(stored, new State(Status.PENDING, Map.of(), List.of(), List.of(), List.of()));
        Status status = statusAfter(step.type(), before.status());
        Map<UUID, Long> billed = status == Status.CONFIRMED ? step.amounts() : Map.of();
        Billing.Result result = new Billing(rewards)
                .step(
                        step.type(),
                        step.actor(),
                        before.payments(),
                        before.billed(),
                        new Account(step.fundingId(), step.userId(), billed));
        List<UUID> withGiver = Stream.concat(
                        before.givers().stream(), Stream.ofNullable(step.note().fromUserId()))
                .distinct()
                .toList();
        UUID partId = step.note().otherFundingId();
        if (partId != null) {
            parts.put(partId, new State(status, Map.of(), withGiver, result.givenAway(), List.of()));
        }
        return new State(
                status, billed, partId == null ? withGiver : before.givers(), result.payments(), result.entries());
    }

    /** If its source went with a deleted project, so did the charge. The part is then charged to its giver, so that the entries add up. */
    private State part(Step step, Function<UUID, BilledReward> rewards) {
        State given = parts.remove(step.fundingId());
        if (given != null) {
            return new State(Status.CONFIRMED, step.amounts(), given.givers(), given.payments(), List.of());
        }
        Account giver = new Account(
                requireNonNull(step.note().otherFundingId()),
                requireNonNull(step.note().fromUserId()),
                step.amounts());
        Billing.Result charged = new Billing(rewards).step(EventType.CONFIRMED, null, List.of(), Map.of(), giver);
        return new State(
                Status.CONFIRMED, step.amounts(), List.of(giver.userId()), charged.payments(), charged.entries());
    }

    private static Status statusAfter(EventType type, Status before) {
        return switch (type) {
            case RESERVED, EXTENDED -> Status.PENDING;
            case CHANGED, TRANSFERRED, REDEEMED, UNREDEEMED, IMPORTED -> before;
            default -> Status.valueOf(type.name());
        };
    }
}
