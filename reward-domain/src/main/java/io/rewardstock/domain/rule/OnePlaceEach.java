package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Buyer;
import java.util.Optional;
import java.util.UUID;

final class OnePlaceEach implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        UUID waitingAs = cart.set()
                .places()
                .fundingOf(new Buyer(reward.id(), cart.origin().owner().userId()));
        return waitingAs == null
                ? Optional.empty()
                : Refusal.alreadyWaiting(waitingAs).found();
    }
}
