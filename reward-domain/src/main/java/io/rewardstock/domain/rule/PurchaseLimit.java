package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Buyer;
import java.util.Optional;

final class PurchaseLimit implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        Integer limit = reward.terms().purchaseLimitPerPerson();
        if (limit == null) {
            return Optional.empty();
        }
        long has = cart.set()
                .purchases()
                .of(new Buyer(reward.id(), cart.origin().owner().userId()));
        return has + increase <= limit
                ? Optional.empty()
                : Code.PURCHASE_LIMIT.found("Reward " + reward.id() + " is limited to " + limit
                        + " a person; this user has " + has + " and asked for " + increase + " more");
    }
}
