package io.rewardstock.api.pool;

import io.rewardstock.domain.command.terms.CreatePool;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("NullAway.Init") // Jackson fills the fields, and validation checks them.
class NewPool extends PoolFields {
    @Schema(description = "Choose one to make resending safe")
    private @Nullable UUID poolId;

    private @NotNull UUID projectId;

    CreatePool command() {
        return new CreatePool(poolId == null ? UUID.randomUUID() : poolId, projectId, terms());
    }
}
