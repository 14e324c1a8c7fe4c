package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Taking seats loads the plans of all the cart's halls at once. It comes first, since the other rules would load them. */
final class HallsFitInMemory implements Rule {

    @Override
    public Optional<Refusal> check(Cart cart) {
        if (cart.items().size() == 1 && cart.owned().isEmpty()) {
            return Optional.empty();
        }
        long seats = Stream.concat(
                        cart.items().stream().map(Item::rewardId),
                        cart.owned().stream().map(ReservedItem::rewardId))
                .distinct()
                .map(cart.catalog()::reward)
                .filter(Objects::nonNull)
                .mapToLong(Reward::seatCount)
                .sum();
        return seats <= SeatPlan.MAX_SEATS_IN_MEMORY
                ? Optional.empty()
                : Code.TOO_LARGE.found("The halls of one reservation may have " + SeatPlan.MAX_SEATS_IN_MEMORY
                        + " seats between them, and these have " + seats + ". Use several reservations");
    }
}
