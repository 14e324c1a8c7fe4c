package io.rewardstock.api.reward;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.infra.json.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@SuppressWarnings({"NullAway.Init", "UnusedVariable"}) // Jackson sets the fields and reads them.
class RewardFields extends SharedFields<RewardTerms> {

    @Schema(example = "Tour shirt", maxLength = 200)
    private @NotBlank @Text(max = 200) @Nullable String name;

    @Schema(maxLength = 5_000)
    private @Text(max = 5_000) @Nullable String description;

    @Schema(example = "30000", description = "In the currency's smallest unit")
    private @NotNull @Min(0) Long price;

    @Schema(
            example = "100",
            types = {"integer", "null"},
            description = "A creation must give it. Null is unlimited",
            requiredMode = Schema.RequiredMode.REQUIRED)
    @Min(value = 0, message = "is required, and must be 0 or more, or null for unlimited")
    private @Nullable Long totalQuantity = -1L;

    @Schema(example = "2")
    private @Min(1) @Nullable Integer purchaseLimitPerPerson;

    @Schema(
            example = "600",
            types = {"integer", "null"},
            description = "600 if left out; with null, holds never expire")
    private @Min(1) @Max(Hold.MAX_SECONDS) @Nullable Integer holdSeconds = 600;

    @Schema(example = "2027-01-10T20:00:00+09:00")
    private @Nullable Instant opensAt;

    private @Nullable Instant closesAt;

    @Schema(description = "True if left out. With false, an item may name no option")
    private @Nullable Boolean optionRequired;

    @Schema(description = "Makes it an add-on, which needs one of these rewards in the same reservation")
    private @Size(max = MainRewards.MAX) @Nullable List<@NotNull UUID> addOnTo;

    RewardFields() {
        super(RewardTerms.class);
    }

    Boolean getOptionRequired() {
        return requireNonNullElse(optionRequired, true);
    }

    List<UUID> getAddOnTo() {
        return requireNonNullElse(addOnTo, List.of());
    }
}
