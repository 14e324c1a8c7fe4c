package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

final class SaleWindow implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        return reward.terms().checkOpen(cart.now());
    }
}
