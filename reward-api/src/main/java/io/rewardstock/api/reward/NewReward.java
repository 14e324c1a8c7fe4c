package io.rewardstock.api.reward;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.reward.Options;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("NullAway.Init") // Jackson fills the fields, and validation checks them.
class NewReward extends RewardFields {
    @Schema(description = "Choose one to make resending safe")
    private @Nullable UUID rewardId;

    private @NotNull UUID projectId;

    private @Size(max = Options.MAX) @Nullable List<@NotNull @Valid NewOption> options;

    CreateReward command() {
        List<NewOption> all = requireNonNullElse(options, List.of());
        Map<Integer, UUID> optionIds = new HashMap<>();
        IntStream.range(0, all.size())
                .forEach(i -> optionIds.compute(i, (same, none) -> all.get(i).id()));
        return new CreateReward(
                rewardId == null ? UUID.randomUUID() : rewardId,
                projectId,
                terms(),
                all.stream().map(NewOption::terms).toList(),
                optionIds);
    }
}
