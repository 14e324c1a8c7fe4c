package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

final class NoWaitingRoom implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        return reward.room().exists()
                ? Code.WAITING_ROOM_REQUIRED.found("Reward " + reward.id() + " is sold through its waiting room")
                : Optional.empty();
    }
}
