package io.rewardstock.api.reward;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import io.rewardstock.api.web.Text;
import io.rewardstock.domain.reward.RewardTerms;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What an operator sets on a reward. It is mutable so that a field left out can be told from one set to null. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
@SuppressWarnings("NullAway.Init") // Jackson fills the fields, and validation checks them.
class RewardFields {
    private static final int MAX_HOLD_SECONDS = 90 * 24 * 60 * 60;

    @Schema(example = "Tour shirt", maxLength = 200)
    private @NotBlank @Text(max = 200) @Nullable String name;

    @Schema(maxLength = 5_000)
    private @Text(max = 5_000) @Nullable String description;

    @Schema(example = "30000", description = "In the currency's smallest unit")
    private @NotNull @Min(0) Long price;

    @Schema(
            example = "100",
            types = {"integer", "null"},
            description = "Null is unlimited",
            requiredMode = Schema.RequiredMode.REQUIRED)
    @Min(value = 0, message = "is required, and must be 0 or more, or null for unlimited")
    private @Nullable Long totalQuantity = -1L;

    @Schema(example = "2")
    private @Min(1) @Nullable Integer purchaseLimitPerPerson;

    @Schema(
            example = "600",
            types = {"integer", "null"},
            description = "600 if left out; with null, holds never expire")
    private @Min(1) @Max(MAX_HOLD_SECONDS) @Nullable Integer holdSeconds = 600;

    @Schema(example = "2027-01-10T20:00:00+09:00")
    private @Nullable Instant opensAt;

    private @Nullable Instant closesAt;

    static RewardFields of(RewardTerms terms) {
        RewardFields fields = new RewardFields();
        fields.name = terms.name();
        fields.description = terms.description();
        fields.price = terms.price();
        fields.totalQuantity = terms.totalQuantity();
        fields.purchaseLimitPerPerson = terms.purchaseLimitPerPerson();
        fields.holdSeconds = terms.holdSeconds();
        fields.opensAt = terms.opensAt();
        fields.closesAt = terms.closesAt();
        return fields;
    }

    RewardTerms terms() {
        return new RewardTerms(
                requireNonNull(name),
                description,
                price,
                totalQuantity,
                purchaseLimitPerPerson,
                holdSeconds,
                opensAt,
                closesAt);
    }
}
