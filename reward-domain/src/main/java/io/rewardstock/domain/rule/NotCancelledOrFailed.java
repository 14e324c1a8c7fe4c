package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;

/** No bypass passes a failed project or a cancelled reward. */
final class NotCancelledOrFailed implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        return Ending.failed(reward.ending())
                ? Code.SALE_CLOSED.found("Project " + reward.projectId() + " has failed")
                : reward.checkNotCancelled().map(why -> Code.SALE_CLOSED.because(why.detail()));
    }
}
