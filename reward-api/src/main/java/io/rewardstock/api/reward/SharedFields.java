package io.rewardstock.api.reward;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import io.rewardstock.api.input.TermFields;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.infra.json.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What rewards and options both have. */
@SuppressWarnings("NullAway.Init") // Jackson fills the fields, and validation checks them.
abstract class SharedFields<T extends Record> extends TermFields<T> {
    record DrawFields(
            @NotNull UUID poolId,

            @Schema(example = "1") @NotNull @Min(1) @Max(Draws.MAX_UNITS)
            Integer units) {}

    @Schema(description = "What each unit takes from pools of the same project")
    private @Size(max = Draws.MAX) @Nullable List<@NotNull @Valid DrawFields> draws;

    @Schema(description = "Your own text: up to 20 keys of 40 characters, with values of 500")
    private @Size(max = 20) Map<@Text(max = 40) String, @Text(max = 500) String> metadata = new HashMap<>();

    SharedFields(Class<T> type) {
        super(type);
    }

    /** As in any merge patch, keys that are left out stay and null removes one. */
    @JsonSetter
    void setMetadata(@Nullable Map<String, @Nullable String> patch) {
        if (patch == null) {
            metadata.clear();
        } else {
            patch.forEach((key, value) -> metadata.compute(key, (same, old) -> value));
        }
    }

    List<DrawFields> getDraws() {
        return requireNonNullElse(draws, List.of());
    }
}
