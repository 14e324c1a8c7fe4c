package io.rewardstock.domain.rule;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;
import java.util.UUID;

/** No bypass passes a failed project or a cancelled reward, nor an add-on that its main reward's cancellation would take out again. */
final class NotCancelledOrFailed implements IncreaseRule {
    @Override
    public Optional<Refusal> check(Cart cart, Reward reward, long increase) {
        if (Ending.failed(reward.ending())) {
            return Code.SALE_CLOSED.found("Project " + reward.projectId() + " has failed");
        }
        UUID cancelled =
                reward.cancelledAt() == null && !cart.redemptions().all().isEmpty()
                        ? cart.coverage().cancellationOf(reward.id())
                        : null;
        return cart.catalog()
                .knownEvenIfUnlocked(requireNonNullElse(cancelled, reward.id()))
                .checkNotCancelled()
                .map(why -> Code.SALE_CLOSED.because(why.detail()));
    }
}
