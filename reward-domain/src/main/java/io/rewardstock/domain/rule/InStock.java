package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.StockLimit;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The cart fits under every cap. Items that share a cap are added up, and the reservation's own units count as free. */
final class InStock implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        Catalog catalog = cart.catalog();
        Map<StockLimit, Long> increases = new LinkedHashMap<>(4);
        for (Line line : cart.lines()) {
            for (StockLimit cap : catalog.caps(line.reward(), line.option())) {
                increases.merge(cap.shared(), line.item().quantity() * cap.perUnit(), Long::sum);
            }
        }
        for (ReservedItem item : cart.owned()) {
            Reward reward = catalog.knownReward(item.rewardId());
            for (StockLimit cap : catalog.caps(reward, reward.options().find(item.optionId()))) {
                increases.computeIfPresent(cap.shared(), (same, units) -> units - item.quantity() * cap.perUnit());
            }
        }
        return Refusal.firstOf(increases.entrySet(), increase -> {
            cart.set().preconditions().noteFit(increase.getKey(), increase.getValue());
            return increase.getKey().checkFits(increase.getValue());
        });
    }
}
