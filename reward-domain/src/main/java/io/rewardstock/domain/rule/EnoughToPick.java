package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.cart.Seating;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.List;
import java.util.Optional;

/** There are as many pickable seats as the service must pick. In a plain hall, {@link InStock} has seen to that. */
final class EnoughToPick implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        List<Line> same = cart.linesWithSameSeats();
        if (!same.isEmpty()
                && cart.seating().pickableInAll().count() < same.get(0).item().quantity()) {
            return Code.OUT_OF_STOCK.found(
                    "Only " + cart.seating().pickableInAll().count() + " seats are free in all " + same.size()
                            + " halls, and this needs " + same.get(0).item().quantity());
        }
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
