package io.rewardstock.domain.command;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Admission;
import io.rewardstock.domain.stock.Cart;
import io.rewardstock.domain.stock.CartReader;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Gives the front of a waiting room its turn, and answers how many left the room, with a hold or without. */
public record Admit(UUID rewardId) implements Command<Integer> {

    @Override
    public Needs needs() {
        return Needs.reward(rewardId, Needs.Extra.FRONT_OF_ROOM);
    }

    @Override
    public Outcome<Integer> decide(WorkingSet set, Instant now) {
        Reward reward = set.knownReward(rewardId);
        int before = reward.room().waiting();
        boolean ended = Admission.ended(reward, now);
        for (Waiter waiter : set.frontOfRoom(rewardId)) {
            if (!ended && reward.room().vacancies() == 0) {
                break;
            }
            Reservation stored = requireNonNull(set.reservation(waiter.fundingId()));
            Item item = stored.items().get(0).asItem();
            if (stored.status() == Status.WAITING
                    && Admission.decidable(reward, new Party(item.optionId(), item.quantity()), now)) {
                Optional<Refusal> refusal = ended
                        ? Optional.of(
                                Code.SALE_CLOSED.because("The sale or its waiting room closed before this turn came"))
                        : waiter.checkPresent(reward.room().graceSeconds(), now);
                refusal.or(() -> CartReader.read(set, stored, List.of(item))
                                .then(cart -> take(set, stored, cart, reward, now))
                                .refused())
                        .ifPresent(why -> set.apply(EventType.REJECTED, stored, stored.rejected(why), now));
            }
        }
        return Outcome.of(before - reward.room().waiting());
    }

    static Outcome<Reservation> take(WorkingSet set, Reservation before, Cart cart, Reward reward, Instant now) {
        return cart.propose()
                .map(taken ->
                        set.apply(EventType.RESERVED, before, before.held(taken, cart.hold(now), reward.id()), now));
    }
}
