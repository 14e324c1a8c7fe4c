package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;

/** A ticket type takes only seats of its category. */
final class SeatsInCategory implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        for (Line line : cart.lines()) {
            String wanted = line.category();
            for (String seat : line.item().seats()) {
                String actual = cart.catalog().seatMap(line.reward()).plan().categoryOf(seat);
                if (wanted != null && !wanted.equals(actual) && !cart.seating().keeps(line, seat)) {
                    return Code.WRONG_CATEGORY.found(
                            "Seat " + seat + " is in " + (actual == null ? "no category" : "category " + actual)
                                    + ", and option " + line.item().optionId() + " is for category " + wanted);
                }
            }
        }
        return Optional.empty();
    }
}
