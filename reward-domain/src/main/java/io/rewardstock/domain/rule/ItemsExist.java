package io.rewardstock.domain.rule;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;
import java.util.UUID;

/** Every reward, seat and option that is named exists. A backer's page sees no reward of another project. */
final class ItemsExist implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        Caller owner = cart.origin().owner();
        for (Item item : cart.items()) {
            Reward reward = cart.catalog().reward(item.rewardId());
            if (reward == null || (owner.isPage() && !reward.projectId().equals(owner.pageProjectId()))) {
                return Refusal.rewardNotFound(item.rewardId()).found();
            }
            for (String seat : item.seats()) {
                if (!reward.seated() || !cart.catalog().seatMap(reward).plan().has(seat)) {
                    return Refusal.seatNotFound(reward.id(), seat).found();
                }
            }
            UUID optionId = item.optionId();
            if (optionId != null && reward.options().find(optionId) == null) {
                return Refusal.optionNotFound(reward.id(), optionId).found();
            }
        }
        return Optional.empty();
    }
}
