package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;

final class OptionChosen implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        for (Line line : cart.lines()) {
            int options = line.reward().options().count();
            if (line.option() == null && line.reward().needsOption()) {
                return Code.OPTION_REQUIRED.found(
                        "Reward " + line.reward().id() + " has " + options + " options, so its item needs an optionId");
            }
        }
        return Optional.empty();
    }
}
