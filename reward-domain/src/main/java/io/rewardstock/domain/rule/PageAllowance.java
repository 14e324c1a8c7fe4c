package io.rewardstock.domain.rule;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

/** Holding costs a backer nothing, so without this one page could keep a whole reward from everyone else. */
final class PageAllowance implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        Caller page = cart.page();
        if (page == null || reward.terms().purchaseLimitPerPerson() != null) {
            return Optional.empty();
        }
        long has = cart.set().unpaid().of(page.userId()).stream()
                .flatMap(hold -> hold.items().stream())
                .filter(item -> item.rewardId().equals(reward.id()))
                .mapToLong(ReservedItem::quantity)
                .sum();
        return has + increase <= page.maxUnpaid()
                ? Optional.empty()
                : Code.PURCHASE_LIMIT.found("A backer's page may have " + page.maxUnpaid() + " unpaid units of reward "
                        + reward.id() + "; this one has " + has + " and asked for " + increase + " more");
    }
}
