package io.rewardstock.domain.command.rooms;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.sales.NewReservation;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.Room;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Takes a place in a reward's waiting room, or simply reserves where there is none. */
public record Join(UUID fundingId, Caller caller, List<Item> items) implements NewReservation {
    public Join {
        items = List.of(Items.checkedForRoom(items));
    }

    @Override
    public Needs needs() {
        return NewReservation.super.needs().andPlace(new Buyer(items.get(0).rewardId(), caller.userId()));
    }

    @Override
    public Priority priority() {
        return Priority.LOW;
    }

    @Override
    public Optional<Refusal> checkRepeat(WorkingSet set, Reservation stored, Instant now) {
        return NewReservation.super
                .checkRepeat(set, stored, now)
                .filter(why -> stored.status() != Status.WAITING || why.code() != Code.RESERVATION_NOT_HELD);
    }

    @Override
    public Outcome<Reservation> start(WorkingSet set, Cart cart, Instant now) {
        Reward reward = set.catalog().reward(items.get(0).rewardId());
        if (reward == null || !reward.room().exists()) {
            return new Reserve(fundingId, caller, items).start(set, cart, now);
        }
        Optional<Refusal> refusal = Rules.check(CartOperation.JOINING, cart);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Room room = reward.room();
        boolean early = reward.terms().upcomingAt(now);
        if (!early
                && room.waiting() == 0
                && room.vacancies() > 0
                && !set.catalog().othersWaitFor(reward)
                && Rules.check(CartOperation.TURN, cart).isEmpty()) {
            return Outcome.of(set.apply(EventType.RESERVED, cart.take(reward.id()), now));
        }
        set.places().give(fundingId, early ? room.drawEarlyPlace() : room.nextPlace());
        reward.setRoom(early ? room : room.withPlaceGiven());
        return Outcome.of(set.apply(
                EventType.WAITING,
                Reservation.waiting(cart.origin(), cart.quote().get(0)),
                now));
    }
}
