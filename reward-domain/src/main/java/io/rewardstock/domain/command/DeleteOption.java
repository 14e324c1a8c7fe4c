package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

public record DeleteOption(UUID rewardId, UUID optionId) implements RewardEdit {

    @Override
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        return reward.option(optionId)
                .either(
                        option -> RewardEdit.unless(
                                option.counters().checkUnused("delete an option"), () -> reward.deleteOption(option)),
                        Optional::of);
    }
}
