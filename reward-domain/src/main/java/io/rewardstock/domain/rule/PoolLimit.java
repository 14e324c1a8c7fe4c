package io.rewardstock.domain.rule;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.PoolBuyer;
import java.util.Optional;
import java.util.UUID;

/** A pool's purchase limit counts a user's units of it over all the rewards that draw on it. */
final class PoolLimit implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        return Refusal.firstOf(cart.catalog().limitedPools(reward), pool -> check(cart, pool));
    }

    private static Optional<Refusal> check(Cart cart, Pool pool) {
        long more = cart.items().stream()
                        .mapToLong(item -> units(cart, pool, item.rewardId(), item.quantity()))
                        .sum()
                - cart.owned().stream()
                        .mapToLong(item -> units(cart, pool, item.rewardId(), item.quantity()))
                        .sum();
        long has = cart.set()
                .purchases()
                .of(new PoolBuyer(pool.id(), cart.origin().owner().userId()));
        int limit = requireNonNull(pool.terms().purchaseLimitPerPerson());
        return more <= 0 || has + more <= limit
                ? Optional.empty()
                : Code.PURCHASE_LIMIT
                        .because("Pool " + pool.id() + " is limited to " + limit + " a person; this user has " + has
                                + " and asked for " + more + " more")
                        .with(new Refusal.InPool(pool.id()))
                        .found();
    }

    private static long units(Cart cart, Pool pool, UUID rewardId, long quantity) {
        return quantity * cart.catalog().knownReward(rewardId).terms().draws().unitsOf(pool.id());
    }
}
