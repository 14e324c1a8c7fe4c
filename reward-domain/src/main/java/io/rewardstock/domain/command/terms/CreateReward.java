package io.rewardstock.domain.command.terms;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.pool.DrawChange;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** @param optionIds for some of the options, by their index, the id that the platform has chosen */
public record CreateReward(
        UUID rewardId, UUID projectId, RewardTerms terms, List<OptionTerms> options, Map<Integer, UUID> optionIds)
        implements EditCommand<CreateReward.Result> {

    public record Result(RewardView reward, boolean created) {}

    public CreateReward(UUID rewardId, UUID projectId, RewardTerms terms, List<OptionTerms> options) {
        this(rewardId, projectId, terms, options, Map.of());
    }

    public CreateReward {
        if (Set.copyOf(optionIds.values()).size() < optionIds.size()) {
            throw RefusalException.invalid("options", "have the same optionId twice");
        }
    }

    @Override
    public Needs needs() {
        return chosenIds()
                .addTo(Needs.reward(rewardId))
                .andRewards(terms.addOnTo().ids())
                .andPools(draws().stream()
                        .flatMap(each -> each.after().poolIds().stream())
                        .collect(toSet()))
                .andProject(projectId);
    }

    /** Storing an option costs about as much as taking five seats. */
    @Override
    public int work() {
        return 1 + 5 * options.size();
    }

    @Override
    public Outcome<Result> decide(WorkingSet set, Instant now) {
        Optional<Refusal> refusal = check(set);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Reward stored = set.catalog().reward(rewardId);
        if (stored != null) {
            return Outcome.of(new Result(RewardView.of(set.catalog(), stored, now), false));
        }
        Reward reward = new Reward(rewardId, projectId, fingerprint(), terms, now);
        IntStream.range(0, options.size()).forEach(i -> reward.addOption(optionIds.get(i), options.get(i)));
        draws().forEach(each -> each.apply(set.catalog()::pool));
        set.add(reward);
        return Outcome.of(new Result(RewardView.of(set.catalog(), reward, now), true));
    }

    Optional<Refusal> check(WorkingSet set) {
        Reward stored = set.catalog().rewardEvenIfDeleted(rewardId);
        if (stored != null) {
            return set.projects().checkNotDeleted(projectId).or(() -> checkRepeat(stored));
        }
        return Refusal.first(
                () -> Texts.checkName("name", terms.name()),
                terms::checkWindowOrder,
                this::checkOptions,
                () -> chosenIds().checkUnused(set.catalog()),
                () -> set.projects().checkEditable(projectId),
                () -> set.projects().checkRoomFor(projectId, 1, 0),
                () -> AddOns.check(set.catalog(), rewardId, projectId, MainRewards.NONE, terms.addOnTo()),
                () -> Refusal.firstOf(draws(), each -> each.check(projectId, set.catalog()::pool)));
    }

    private Optional<Refusal> checkOptions() {
        return IntStream.range(0, options.size())
                .mapToObj(i -> Refusal.first(
                        () -> options.get(i).checkName("options[" + i + "].name", options.subList(0, i)),
                        () -> options.get(i).checkCategory("options[" + i + "].category", options.subList(0, i), null)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Refusal> checkRepeat(Reward stored) {
        if (stored.deleted()) {
            return Code.REWARD_EXISTS.found("Reward " + rewardId + " was deleted, and its id cannot be used again");
        }
        return stored.fingerprint().equals(fingerprint())
                ? Optional.empty()
                : Code.REWARD_EXISTS.found("Reward " + rewardId + " was created with another body");
    }

    private List<DrawChange> draws() {
        return Stream.concat(
                        Stream.of(DrawChange.unused(false, Draws.NONE, terms.draws())),
                        options.stream().map(option -> DrawChange.unused(true, Draws.NONE, option.draws())))
                .toList();
    }

    private OptionIds chosenIds() {
        return new OptionIds(Set.copyOf(optionIds.values()));
    }

    private UUID fingerprint() {
        return Fingerprints.of(Stream.<Stream<@Nullable Object>>of(
                        Stream.of(projectId),
                        terms.fields(),
                        options.stream().flatMap(OptionTerms::fields),
                        new TreeMap<>(optionIds)
                                .entrySet().stream()
                                        .flatMap(chosen -> Stream.of("optionId", chosen.getKey(), chosen.getValue())))
                .flatMap(part -> part));
    }
}
