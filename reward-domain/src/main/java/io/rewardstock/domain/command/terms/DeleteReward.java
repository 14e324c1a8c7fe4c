package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.pool.DrawChange;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

public record DeleteReward(UUID rewardId) implements RewardEdit {
    @Override
    public Needs needs() {
        return Needs.rewardWithAddOns(rewardId);
    }
    /** What a failed project leaves behind may be cleared away. */
    @Override
    public Optional<Refusal> checkEnding(Reward reward) {
        return Optional.empty();
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        return Refusal.first(
                () -> reward.counters().checkUnused("delete a reward"),
                () -> catalog.addOnsOf(rewardId).stream()
                        .filter(addOn -> otherMainRewards(catalog, addOn).isEmpty())
                        .findFirst()
                        .map(addOn -> Code.STOCK_IN_USE.because(
                                "Cannot delete the last main reward of the add-on " + addOn.id() + " ("
                                        + Texts.printable(addOn.terms().name())
                                        + "). Delete the add-on first, or change its addOnTo")));
    }

    private List<UUID> otherMainRewards(Catalog catalog, Reward addOn) {
        return addOn.terms().addOnTo().ids().stream()
                .filter(id -> !id.equals(rewardId) && catalog.reward(id) != null)
                .toList();
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        DrawChange.unused(false, reward.terms().draws(), Draws.NONE).apply(set.catalog()::pool);
        reward.options()
                .list()
                .forEach(option -> DrawChange.unused(true, option.terms().draws(), Draws.NONE)
                        .apply(set.catalog()::pool));
        for (Reward addOn : set.catalog().addOnsOf(rewardId)) {
            RewardTerms terms = addOn.terms().withAddOnTo(new MainRewards(otherMainRewards(set.catalog(), addOn)));
            set.editOwnRow(addOn, now, () -> addOn.edit(terms, now));
        }
        reward.delete();
    }
}
