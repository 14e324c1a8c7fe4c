package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

public record DeleteReward(UUID rewardId) implements RewardEdit {

    @Override
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        return RewardEdit.unless(reward.counters().checkUnused("delete a reward"), reward::delete);
    }
}
