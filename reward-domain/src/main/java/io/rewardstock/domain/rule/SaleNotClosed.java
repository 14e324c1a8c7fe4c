package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

/** A room may be joined before the sale opens, but not after it has closed. */
final class SaleNotClosed implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        return reward.terms().checkOpen(cart.now()).filter(why -> why.code() == Code.SALE_CLOSED);
    }
}
