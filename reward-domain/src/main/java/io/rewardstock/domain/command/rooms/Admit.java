package io.rewardstock.domain.command.rooms;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.waitingroom.Admission;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;

/**
 * Gives the fronts of waiting rooms their turn, and answers how many left them, with a hold or without. Rooms that share a pool come in one
 * command, which serves the earliest waiter first.
 */
public record Admit(Set<UUID> rewardIds) implements Command<Integer> {

    /** The rest of one room's front. */
    private record Line(Reward reward, Deque<Waiter> waiters, boolean whole) {

        boolean moves(Instant now) {
            return Admission.ended(reward, now) || reward.room().vacancies() > 0;
        }

        /** Those who joined before the opening all arrive with it, in the order of their random places. */
        Instant arrivalOfFirst(WorkingSet set) {
            Instant joined = requireNonNull(set.reservation(waiters.element().fundingId()))
                    .origin()
                    .createdAt();
            Instant opening = reward.terms().opensAt();
            return opening != null && opening.isAfter(joined) ? opening : joined;
        }
    }

    public Admit(UUID rewardId) {
        this(Set.of(rewardId));
    }

    @Override
    public Needs needs() {
        return Needs.rooms(rewardIds);
    }

    @Override
    public Outcome<Integer> decide(WorkingSet set, Instant now) {
        Queue<Line> lines = new PriorityQueue<>(Comparator.<Line, Instant>comparing(line -> line.arrivalOfFirst(set))
                .thenComparingLong(line -> line.waiters().element().place()));
        for (UUID rewardId : rewardIds) {
            Admission.Front front = set.places().front(rewardId);
            if (!front.waiters().isEmpty()) {
                lines.add(new Line(
                        set.catalog().knownReward(rewardId), new ArrayDeque<>(front.waiters()), front.whole()));
            }
        }
        int before = waiting(set);
        while (!lines.isEmpty()) {
            Line line = lines.remove();
            if (line.moves(now)) {
                serve(set, line.reward(), line.waiters().remove(), now);
                if (!line.waiters().isEmpty()) {
                    lines.add(line);
                } else if (!line.whole() && line.moves(now)) {
                    // Its next waiter is not loaded, and may have come before those of the other rooms.
                    break;
                }
            }
        }
        return Outcome.of(before - waiting(set));
    }

    private int waiting(WorkingSet set) {
        return rewardIds.stream()
                .mapToInt(id -> set.catalog().knownReward(id).room().waiting())
                .sum();
    }

    private static void serve(WorkingSet set, Reward reward, Waiter waiter, Instant now) {
        Reservation stored = requireNonNull(set.reservation(waiter.fundingId()));
        ReservedItem item = stored.items().get(0);
        Party party = new Party(item.optionId(), item.quantity());
        if (stored.status() != Status.WAITING || !Admission.decidable(set.catalog(), reward, party, now)) {
            return;
        }
        Cart cart = Cart.replacing(set, stored, stored.asRequest(), now);
        Optional<Refusal> refusal = Refusal.first(
                () -> checkNotEnded(reward, now),
                () -> waiter.checkPresent(reward.room().graceSeconds(), now),
                () -> Rules.check(CartOperation.TURN, cart));
        if (refusal.isPresent()) {
            set.apply(EventType.REJECTED, stored.rejected(refusal.get()), now);
        } else {
            set.apply(EventType.RESERVED, cart.take(reward.id()), now);
        }
    }

    private static Optional<Refusal> checkNotEnded(Reward reward, Instant now) {
        return Admission.ended(reward, now)
                ? Code.SALE_CLOSED.found("The sale or its waiting room closed before this turn came")
                : Optional.empty();
    }
}
