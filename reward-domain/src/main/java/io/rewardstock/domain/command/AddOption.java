package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

public record AddOption(UUID rewardId, OptionTerms terms) implements RewardEdit {

    @Override
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        if (reward.seated()) {
            return Optional.of(Refusal.invalid("options", "cannot be added to a seated reward"));
        }
        if (reward.options().size() >= Reward.MAX_OPTIONS) {
            return Optional.of(Refusal.invalid("options", "are limited to " + Reward.MAX_OPTIONS + " a reward"));
        }
        reward.addOption(terms);
        return Optional.empty();
    }
}
