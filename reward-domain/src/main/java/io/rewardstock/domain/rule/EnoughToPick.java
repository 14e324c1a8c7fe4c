package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.cart.Seating;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;

/** There are as many pickable seats as the service must pick. In a plain hall, {@link InStock} has seen to that. */
final class EnoughToPick implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        for (Line line : cart.lines()) {
            if (line.reward().restrictsSeats()) {
                return Refusal.firstOf(
                        cart.seating().toPick().entrySet(),
                        wanted -> check(cart.seating(), wanted.getKey(), wanted.getValue()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Refusal> check(Seating seating, Seating.Area area, int wanted) {
        return !area.reward().restrictsSeats() || wanted <= seating.pickable(area)
                ? Optional.empty()
                : Code.OUT_OF_STOCK.found("Reward " + area.reward().id() + " has " + seating.pickable(area)
                        + " seats to pick from"
                        + (area.category() == null ? "" : " in category " + area.category())
                        + ", and this needs " + wanted);
    }
}
