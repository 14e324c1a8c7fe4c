package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The patch is applied to the terms as they stand under the lock, so two edits of different fields both hold. */
public record EditReward(UUID rewardId, Function<RewardTerms, Outcome<RewardTerms>> patch) implements RewardEdit {

    @Override
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        return patch.apply(reward.terms())
                .either(terms -> RewardEdit.unless(check(reward, terms, now), () -> reward.edit(terms)), Optional::of);
    }

    private static Optional<Refusal> check(Reward reward, RewardTerms terms, Instant now) {
        if (reward.seated()
                && !Objects.equals(terms.totalQuantity(), reward.counters().totalQuantity())) {
            return Optional.of(Refusal.invalid(
                    "totalQuantity",
                    "is the number of seats, " + reward.counters().totalQuantity()
                            + "; load another plan to change it"));
        }
        // Closing at once is how a sale is called off, also before it has opened.
        Optional<Refusal> window = terms.closedAt(now) ? Optional.empty() : terms.checkWindowOrder();
        return window.or(() -> reward.counters().checkTotal(terms.totalQuantity()));
    }
}
