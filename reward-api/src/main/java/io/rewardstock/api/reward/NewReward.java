package io.rewardstock.api.reward;

import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.reward.Options;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("NullAway.Init") // Jackson fills the fields, and validation checks them.
class NewReward extends RewardFields {
    @Schema(description = "Choose one to make resending safe")
    private @Nullable UUID rewardId;

    private @NotNull UUID projectId;

    private @Size(max = Options.MAX) @Nullable List<@NotNull @Valid OptionFields> options;

    CreateReward command() {
        return new CreateReward(
                rewardId == null ? UUID.randomUUID() : rewardId,
                projectId,
                terms(),
                options == null
                        ? List.of()
                        : options.stream().map(OptionFields::terms).toList());
    }
}
