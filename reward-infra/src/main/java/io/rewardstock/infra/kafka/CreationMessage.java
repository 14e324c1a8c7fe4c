package io.rewardstock.infra.kafka;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.CreateRewards;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Options;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.infra.json.Text;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The payload that asks for a project's rewards. */
record CreationMessage(
        @NotNull UUID projectId,
        @NotNull @Size(max = MAX_REWARDS) List<@NotNull @Valid Tier> rewards) {
    private static final int MAX_REWARDS = 200;

    record Tier(
            @NotNull @Text(max = 200) String name,
            @Text(max = 5_000) @Nullable String description,
            @NotNull @Min(0) Long price,
            @Min(0) @Nullable Long stockQuantity,
            @Min(1) @Nullable Integer purchaseLimitPerPerson,
            @Nullable Long shippingFee,
            @Nullable Long freeShippingAmount,
            @Text(max = 500) @Nullable String rewardType,
            @Size(max = Options.MAX) @Nullable List<@NotNull @Valid Choice> options) {

        private List<Choice> choices() {
            return requireNonNullElse(options, List.<Choice>of()).stream()
                    .sorted(Comparator.comparing(Choice::displayOrder, Comparator.nullsLast(Comparator.naturalOrder())))
                    .toList();
        }

        private RewardTerms terms(@Nullable Integer holdSeconds) {
            boolean optionRequired = choices().stream().anyMatch(choice -> Boolean.TRUE.equals(choice.isRequired()));
            Map<String, String> metadata = new HashMap<>();
            metadata.compute("shippingFee", (key, none) -> Objects.toString(shippingFee, null));
            metadata.compute("freeShippingAmount", (key, none) -> Objects.toString(freeShippingAmount, null));
            metadata.compute("rewardType", (key, none) -> rewardType);
            return new RewardTerms(
                    name,
                    description,
                    price,
                    optionRequired ? stockOfChoices() : stockQuantity,
                    purchaseLimitPerPerson,
                    holdSeconds,
                    null,
                    null,
                    optionRequired || choices().isEmpty(),
                    Draws.NONE,
                    MainRewards.NONE,
                    new Metadata(metadata));
        }

        private List<OptionTerms> optionTerms() {
            return choices().stream()
                    .map(choice -> new OptionTerms(
                            choice.name(), requireNonNullElse(choice.additionalPrice(), 0L), choice.stockQuantity()))
                    .toList();
        }

        /** Unlimited if any of them is. */
        private @Nullable Long stockOfChoices() {
            List<Long> stocks = choices().stream()
                    .flatMap(choice -> Stream.ofNullable(choice.stockQuantity()))
                    .toList();
            return stocks.size() < choices().size() ? null : stocks.stream().reduce(0L, Long::sum);
        }
    }

    record Choice(
            @NotNull @Text(max = 200) String name,
            @Min(0) @Nullable Long additionalPrice,

            @Min(0) @Max(Long.MAX_VALUE / Options.MAX) @Nullable
            Long stockQuantity,

            @Nullable Boolean isRequired,
            @Nullable Integer displayOrder) {}

    /** The ids follow from the message alone, so it is known again in another envelope or under other settings. */
    CreateRewards command(int holdSeconds) {
        UUID content = Fingerprints.of(rewards.stream()
                .flatMap(tier -> Stream.concat(
                        tier.terms(null).fields(), tier.optionTerms().stream().flatMap(OptionTerms::fields))));
        return new CreateRewards(
                projectId,
                IntStream.range(0, rewards.size())
                        .mapToObj(i -> new CreateReward(
                                Fingerprints.of(Stream.of(projectId, content, i)),
                                projectId,
                                rewards.get(i).terms(holdSeconds),
                                rewards.get(i).optionTerms()))
                        .toList());
    }
}
