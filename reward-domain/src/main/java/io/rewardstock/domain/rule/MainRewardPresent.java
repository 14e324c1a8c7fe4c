package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** An add-on has one of its main rewards beside it. That is asked when the add-on's units rise, or a main reward is dropped. */
final class MainRewardPresent implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        for (Line line : cart.lines()) {
            List<UUID> mains = line.reward().terms().addOnTo().ids();
            if (!mains.isEmpty()
                    && cart.items().stream().noneMatch(item -> mains.contains(item.rewardId()))
                    && (cart.increases().containsKey(line.reward())
                            || cart.owned().stream().anyMatch(item -> mains.contains(item.rewardId())))) {
                return Code.MAIN_REWARD_REQUIRED.found("Reward " + line.reward().id()
                        + " is an add-on, and needs one of " + mains + " in the same reservation");
            }
        }
        return Optional.empty();
    }
}
