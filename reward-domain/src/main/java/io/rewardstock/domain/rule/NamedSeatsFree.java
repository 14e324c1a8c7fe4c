package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A seat that is named with no fallback is free, or the reservation's own. A blocked one counts as taken. */
final class NamedSeatsFree implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        List<String> lost = new ArrayList<>();
        Reward hall = null;
        for (Line line : cart.lines()) {
            for (String seat : line.item().seats()) {
                // Halls share their labels, so a refusal names the seats of one.
                if (!line.item().nearest()
                        && (hall == null || hall.equals(line.reward()))
                        && !cart.seating().isFreeFor(line, seat)) {
                    hall = line.reward();
                    lost.add(seat);
                }
            }
        }
        return hall == null
                ? Optional.empty()
                : Refusal.seatsTaken(
                                hall.id(),
                                lost,
                                lost.stream()
                                        .filter(cart.catalog().seatMap(hall)::isBlocked)
                                        .toList())
                        .found();
    }
}
