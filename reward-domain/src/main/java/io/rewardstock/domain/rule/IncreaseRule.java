package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

/**
 * A rule that is checked only for rewards whose units increase, so that a size or a seat can always be swapped for a
 * free one.
 */
interface IncreaseRule extends Rule {
    Optional<Refusal> check(Cart cart, Reward reward, long increase);

    @Override
    default Optional<Refusal> check(Cart cart) {
        return Refusal.firstOf(
                cart.increases().entrySet(), increase -> check(cart, increase.getKey(), increase.getValue()));
    }
}
