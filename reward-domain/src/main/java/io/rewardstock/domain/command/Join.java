package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Cart;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Takes a place in a reward's waiting room, or simply reserves where there is none. */
public record Join(UUID fundingId, Caller caller, Item item) implements NewReservation {

    @Override
    public List<Item> items() {
        return List.of(item);
    }

    @Override
    public Needs needs() {
        return Needs.newReservation(fundingId, caller, items(), Needs.Extra.PLACE);
    }

    @Override
    public Priority priority() {
        return Priority.LOW;
    }

    @Override
    public Outcome<Reservation> repeat(Reservation stored) {
        return stored.status() == Status.WAITING ? Outcome.of(stored) : NewReservation.super.repeat(stored);
    }

    @Override
    public Outcome<Reservation> start(WorkingSet set, Reservation blank, Cart cart, Instant now) {
        Reward reward = set.knownReward(item.rewardId());
        if (!reward.room().exists()) {
            return Reserve.take(set, blank, cart, now);
        }
        Optional<Refusal> refusal = reward.terms()
                .checkOpen(now)
                .filter(why -> why.code() == Code.SALE_CLOSED)
                .or(() -> Optional.ofNullable(set.waitingFunding(new Buyer(reward.id(), caller.userId())))
                        .map(Refusal::alreadyWaiting))
                .or(cart::checkPurchaseLimits);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        boolean early = reward.terms().upcomingAt(now);
        if (!early && reward.room().waiting() == 0 && reward.room().vacancies() > 0) {
            Outcome<Reservation> admitted = Admit.take(set, blank, cart, reward, now);
            if (admitted.refused().isEmpty()) {
                return admitted;
            }
        }
        set.place(fundingId, early ? Waiter.earlyPlace() : reward.room().nextPlace());
        if (!early) {
            reward.setRoom(reward.room().withPlaceDrawn());
        }
        return Outcome.of(
                set.apply(EventType.WAITING, blank, blank.waiting(cart.quote().get(0)), now));
    }
}
