package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Refusal;
import java.util.List;
import java.util.Optional;

/** The items that are to get the same seats are in different halls, and have one quantity. */
final class SameSeatsAsked implements Rule {

    @Override
    public Optional<Refusal> check(Cart cart) {
        List<Line> lines = cart.linesWithSameSeats();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        if (lines.stream().map(Line::reward).distinct().count() < lines.size()) {
            return Refusal.invalid("sameSeats", "needs the items that name no seats to be in different halls")
                    .found();
        }
        return lines.stream().map(line -> line.item().quantity()).distinct().count() > 1
                ? Refusal.invalid("sameSeats", "needs the items in halls that name no seats to have one quantity")
                        .found()
                : Optional.empty();
    }
}
