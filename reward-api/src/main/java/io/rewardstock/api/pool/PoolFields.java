package io.rewardstock.api.pool;

import io.rewardstock.api.input.TermFields;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.infra.json.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("UnusedVariable") // Jackson and the validator read them.
class PoolFields extends TermFields<PoolTerms> {
    @Schema(example = "First pressing", maxLength = 200)
    private @NotBlank @Text(max = 200) @Nullable String name;

    @Schema(
            example = "500",
            types = {"integer", "null"},
            description = "A creation must give it. Null is unlimited",
            requiredMode = Schema.RequiredMode.REQUIRED)
    @Min(value = 0, message = "is required, and must be 0 or more, or null for unlimited")
    private @Nullable Long totalQuantity = -1L;

    @Schema(description = "Caps one user's units of the pool, over all rewards")
    private @Min(1) @Nullable Integer purchaseLimitPerPerson;

    PoolFields() {
        super(PoolTerms.class);
    }
}
