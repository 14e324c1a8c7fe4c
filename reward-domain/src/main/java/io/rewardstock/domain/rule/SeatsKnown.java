package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;

/** Units that were held before their reward had a plan name no seats, so they cannot be taken again as they were. */
final class SeatsKnown implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        return cart.lines().stream()
                        .anyMatch(line ->
                                line.reward().seated() && line.item().seats().isEmpty())
                ? Code.OUT_OF_STOCK.found("The reward is now sold by seat")
                : Optional.empty();
    }
}
