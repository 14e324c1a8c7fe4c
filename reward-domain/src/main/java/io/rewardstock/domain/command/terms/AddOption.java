package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.pool.DrawChange;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Options;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record AddOption(UUID rewardId, @Nullable UUID optionId, OptionTerms terms) implements RewardEdit {

    @Override
    public boolean repeats(Reward reward) {
        RewardOption stored = reward.options().find(optionId);
        return stored != null && stored.terms().equals(terms.tidied());
    }

    @Override
    public Needs needs() {
        return chosenId().addTo(Needs.reward(rewardId).andPools(terms.draws().poolIds()));
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        if (repeats(reward)) {
            return Optional.empty();
        }
        if (reward.options().count() >= Options.MAX) {
            return Refusal.invalid("options", "are limited to " + Options.MAX + " a reward")
                    .found();
        }
        if (reward.options().countEver() >= Options.MAX_EVER) {
            return Code.TOO_LARGE.found(
                    "A reward may have had " + Options.MAX_EVER + " options, deleted ones included");
        }
        return Refusal.first(
                () -> chosenId().checkUnused(catalog),
                () -> terms.checkName("name", reward.options().termsBeside(null)),
                () -> terms.checkCategory("category", reward.options().termsBeside(null), catalog.plan(reward)),
                () -> DrawChange.unused(true, Draws.NONE, terms.draws()).check(reward.projectId(), catalog::pool));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        if (!repeats(reward)) {
            DrawChange.unused(true, Draws.NONE, terms.draws()).apply(set.catalog()::pool);
            reward.addOption(optionId, terms);
        }
    }

    private OptionIds chosenId() {
        return new OptionIds(optionId == null ? Set.of() : Set.of(optionId));
    }
}
