package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardView;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** An operator's change to one reward, made under the same lock as sales. */
public interface RewardEdit extends Command<RewardView> {
    UUID rewardId();

    /** Makes the change, or returns why not and changes nothing. */
    Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now);

    @Override
    default Needs needs() {
        return Needs.reward(rewardId(), Needs.Extra.NONE);
    }

    /** An operator must be able to stop a sale that is overloading the service. */
    @Override
    default Priority priority() {
        return Priority.HIGH;
    }

    @Override
    default Outcome<RewardView> decide(WorkingSet set, Instant now) {
        return set.reward(rewardId())
                .then(reward -> edit(set, reward, now)
                        .map(Refusal::<RewardView>outcome)
                        .orElseGet(() -> Outcome.of(RewardView.of(reward, now))));
    }

    /** Runs the change unless there is a refusal, which it passes on. */
    static Optional<Refusal> unless(Optional<Refusal> refusal, Runnable change) {
        if (refusal.isEmpty()) {
            change.run();
        }
        return refusal;
    }
}
