package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

public record EditOption(UUID rewardId, UUID optionId, Function<OptionTerms, Outcome<OptionTerms>> patch)
        implements RewardEdit {

    @Override
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        return reward.option(optionId)
                .either(
                        option -> patch.apply(option.terms())
                                .either(
                                        terms -> RewardEdit.unless(
                                                option.counters().checkTotal(terms.totalQuantity()),
                                                () -> option.edit(terms)),
                                        Optional::of),
                        Optional::of);
    }
}
