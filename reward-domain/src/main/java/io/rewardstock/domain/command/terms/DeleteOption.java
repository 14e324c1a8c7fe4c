package io.rewardstock.domain.command.terms;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.pool.DrawChange;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

public record DeleteOption(UUID rewardId, UUID optionId) implements RewardEdit {
    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        RewardOption option = reward.options().find(optionId);
        return option == null
                ? Refusal.optionNotFound(rewardId, optionId).found()
                : option.counters().checkUnused("delete an option");
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        RewardOption option = requireNonNull(reward.options().find(optionId));
        DrawChange.unused(true, option.terms().draws(), Draws.NONE).apply(set.catalog()::pool);
        reward.options().delete(option);
    }
}
