package io.rewardstock.api.reward;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.infra.json.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("UnusedVariable") // Jackson and the validator read them.
class OptionFields extends SharedFields<OptionTerms> {
    @Schema(example = "XXL", maxLength = 200)
    private @NotBlank @Text(max = 200) @Nullable String name;

    @Schema(example = "2000", description = "0 if left out")
    private @Min(0) @Nullable Long additionalPrice;

    @Schema(example = "40", description = "With none, only the reward's total caps this option")
    private @Min(0) @Nullable Long totalQuantity;

    @Schema(description = "True if left out. With false it sells no more, and what is out stays")
    private @Nullable Boolean onSale;

    @Schema(maxLength = 200, description = "Makes it a ticket type for the seats of this category")
    private @Text(max = 200) @Nullable String category;

    OptionFields() {
        super(OptionTerms.class);
    }

    Long getAdditionalPrice() {
        return requireNonNullElse(additionalPrice, 0L);
    }

    Boolean getOnSale() {
        return requireNonNullElse(onSale, true);
    }
}
