package io.rewardstock.api.reward;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.command.CreateReward;
import io.rewardstock.domain.reward.Reward;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

class NewReward extends RewardFields {
    @Schema(description = "Choose one to make resending safe")
    private @Nullable UUID rewardId;

    private @NotNull @Nullable UUID projectId;

    private @Size(max = Reward.MAX_OPTIONS) @Nullable List<@NotNull @Valid OptionFields> options;

    CreateReward command() {
        return new CreateReward(
                rewardId == null ? UUID.randomUUID() : rewardId,
                requireNonNull(projectId),
                terms(),
                options == null
                        ? List.of()
                        : options.stream().map(OptionFields::terms).toList());
    }
}
