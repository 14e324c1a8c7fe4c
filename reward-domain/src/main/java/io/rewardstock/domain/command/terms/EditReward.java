package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.pool.DrawChange;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The patch is applied to the terms as they stand under the lock, so two edits of different fields both hold. */
public record EditReward(UUID rewardId, Function<RewardTerms, Outcome<RewardTerms>> patch) implements RewardEdit {

    /**
     * The stored terms are not loaded yet, so the patch is applied to blank terms to find the pools and rewards that it
     * names.
     */
    @Override
    public Needs needs() {
        RewardTerms blank = new RewardTerms(
                "blank",
                null,
                0,
                null,
                null,
                null,
                null,
                null,
                true,
                Draws.PLACEHOLDER,
                MainRewards.NONE,
                Metadata.NONE);
        RewardTerms named = patch.apply(blank).either(terms -> terms, refusal -> blank);
        Needs needs = Needs.reward(rewardId).andRewards(named.addOnTo().ids());
        return named.draws().equals(Draws.PLACEHOLDER)
                ? needs
                : needs.andPools(named.draws().poolIds()).and(redeemedUnits());
    }

    private Lookup redeemedUnits() {
        return new Lookup.HasRedeemedUnits(rewardId, null);
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        Outcome<RewardTerms> patched = patch.apply(reward.terms());
        if (patched.refused().isPresent()) {
            return patched.refused();
        }
        RewardTerms terms = patched.value();
        return Refusal.first(
                () -> terms.name().equals(reward.terms().name())
                        ? Optional.empty()
                        : Texts.checkName("name", terms.name()),
                () -> checkSeatCount(reward, terms),
                // Closing at once is how a sale is called off, also before it has opened.
                () -> terms.closedAt(now) ? Optional.empty() : terms.checkWindowOrder(),
                () -> checkNoRoomForAddOn(reward, terms),
                () -> AddOns.check(
                        catalog, rewardId, reward.projectId(), reward.terms().addOnTo(), terms.addOnTo()),
                () -> reward.counters().checkTotal(terms.totalQuantity()),
                () -> drawChange(reward, terms).check(reward.projectId(), catalog::pool),
                () -> drawChange(reward, terms).checkRedeemedStayOut(() -> catalog.answer(redeemedUnits())));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        RewardTerms terms = patch.apply(reward.terms()).value();
        drawChange(reward, terms).apply(set.catalog()::pool);
        reward.edit(terms, now);
    }

    private static DrawChange drawChange(Reward reward, RewardTerms terms) {
        return new DrawChange(false, reward.counters(), reward.terms().draws(), terms.draws());
    }

    private static Optional<Refusal> checkNoRoomForAddOn(Reward reward, RewardTerms terms) {
        return terms.addOn() && reward.room().exists()
                ? Refusal.invalid("addOnTo", "cannot be set on a reward that has a waiting room")
                        .found()
                : Optional.empty();
    }

    private static Optional<Refusal> checkSeatCount(Reward reward, RewardTerms terms) {
        Long seats = reward.terms().totalQuantity();
        return reward.seated() && !Objects.equals(terms.totalQuantity(), seats)
                ? Refusal.invalid(
                                "totalQuantity",
                                "is the number of seats, " + seats + "; load another plan to change it")
                        .found()
                : Optional.empty();
    }
}
