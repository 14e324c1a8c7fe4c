package io.rewardstock.api.reward;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(name = "OptionFields")
class NewOption extends OptionFields {
    @Schema(description = "Your own id for it, which also makes resending safe")
    private @Nullable UUID optionId;

    @Nullable
    UUID id() {
        return optionId;
    }
}
