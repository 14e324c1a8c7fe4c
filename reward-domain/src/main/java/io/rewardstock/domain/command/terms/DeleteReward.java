package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.pool.Redraw;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

public record DeleteReward(UUID rewardId) implements RewardEdit {
    /** What a failed project leaves behind may be cleared away. */
    @Override
    public Optional<Refusal> checkEnding(Reward reward) {
        return Optional.empty();
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        return reward.counters().checkUnused("delete a reward");
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        Redraw.unused(false, reward.terms().draws(), Draws.NONE).apply(set.catalog()::pool);
        reward.options()
                .list()
                .forEach(option ->
                        Redraw.unused(true, option.terms().draws(), Draws.NONE).apply(set.catalog()::pool));
        reward.delete();
    }
}
