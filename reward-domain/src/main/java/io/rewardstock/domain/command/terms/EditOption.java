package io.rewardstock.domain.command.terms;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.pool.DrawChange;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

public record EditOption(UUID rewardId, UUID optionId, Function<OptionTerms, Outcome<OptionTerms>> patch)
        implements RewardEdit {
    /** The stored terms are not loaded yet, so the patch is applied to blank terms to find the pools that it names. */
    @Override
    public Needs needs() {
        OptionTerms blank = new OptionTerms("blank", 0, null, true, Draws.PLACEHOLDER, Metadata.NONE, null);
        Draws named = patch.apply(blank).either(OptionTerms::draws, refusal -> Draws.PLACEHOLDER);
        Needs needs = Needs.reward(rewardId);
        return named.equals(Draws.PLACEHOLDER)
                ? needs
                : needs.andPools(named.poolIds()).and(redeemedUnits());
    }

    private Lookup redeemedUnits() {
        return new Lookup.HasRedeemedUnits(rewardId, optionId);
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        RewardOption option = reward.options().find(optionId);
        if (option == null) {
            return Refusal.optionNotFound(rewardId, optionId).found();
        }
        Outcome<OptionTerms> patched = patch.apply(option.terms());
        if (patched.refused().isPresent()) {
            return patched.refused();
        }
        OptionTerms terms = patched.value();
        List<OptionTerms> others = reward.options().termsBeside(option);
        // A name that is stored already stays usable, whatever it is.
        boolean alike = terms.namedAs(option.terms());
        return Refusal.first(
                () -> alike && terms.name().equals(option.terms().name())
                        ? Optional.empty()
                        : terms.checkName("name", alike ? List.of() : others),
                () -> terms.checkCategory("category", others, catalog.plan(reward)),
                () -> option.counters().checkTotal(terms.totalQuantity()),
                () -> drawChange(option, terms).check(reward.projectId(), catalog::pool),
                () -> drawChange(option, terms).checkRedeemedStayOut(() -> catalog.answer(redeemedUnits())));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        RewardOption option = requireNonNull(reward.options().find(optionId));
        OptionTerms terms = patch.apply(option.terms()).value();
        drawChange(option, terms).apply(set.catalog()::pool);
        option.edit(terms);
    }

    private static DrawChange drawChange(RewardOption option, OptionTerms terms) {
        return new DrawChange(true, option.counters(), option.terms().draws(), terms.draws());
    }
}
