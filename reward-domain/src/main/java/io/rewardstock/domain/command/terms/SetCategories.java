package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sets the seat categories of several ticket types in one edit. All of them have one or none has, so they cannot get their first one by one.
 *
 * @param categories by option, with null for any seat
 */
public record SetCategories(UUID rewardId, Map<UUID, @Nullable String> categories) implements RewardEdit {
    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        List<OptionTerms> after =
                reward.options().list().stream().map(this::after).toList();
        return Refusal.first(
                () -> Refusal.firstOf(
                        categories.keySet(),
                        id -> reward.options().find(id) == null
                                ? Refusal.optionNotFound(rewardId, id).found()
                                : Optional.empty()),
                () -> Refusal.firstOf(
                        IntStream.range(0, after.size()).boxed().toList(),
                        i -> Refusal.first(
                                () -> after.get(i).checkName("name", after.subList(0, i)),
                                () -> after.get(i).checkCategory("category", after, catalog.plan(reward)))));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        reward.options().list().forEach(option -> option.edit(after(option)));
    }

    private OptionTerms after(RewardOption option) {
        OptionTerms terms = option.terms();
        return categories.containsKey(option.id())
                ? new OptionTerms(
                        terms.name(),
                        terms.additionalPrice(),
                        terms.totalQuantity(),
                        terms.onSale(),
                        terms.draws(),
                        terms.metadata(),
                        categories.get(option.id()))
                : terms;
    }
}
