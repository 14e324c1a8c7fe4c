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
import java.util.Optional;
import java.util.UUID;

/** Gives the front of a waiting room its turn, and answers how many left the room, with a hold or without. */
public record Admit(UUID rewardId) implements Command<Integer> {
    @Override
    public Needs needs() {
        return Needs.room(rewardId);
    }

    @Override
    public Outcome<Integer> decide(WorkingSet set, Instant now) {
        Reward reward = set.catalog().knownReward(rewardId);
        int before = reward.room().waiting();
        for (Waiter waiter : set.places().front(rewardId)) {
            if (Admission.ended(reward, now) || reward.room().vacancies() > 0) {
                serve(set, reward, waiter, now);
            }
        }
        return Outcome.of(before - reward.room().waiting());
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
