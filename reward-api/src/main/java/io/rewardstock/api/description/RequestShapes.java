package io.rewardstock.api.description;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.core.util.AnnotationsUtils;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Describes the bodies in which a field that is left out and one that is null mean different things. */
final class RequestShapes {
    private static final Set<String> FIXED_AT_CREATION =
            Set.of("rewardId", "optionId", "poolId", "projectId", "options");
    private static final Set<String> NEVER_NULL = Set.of("name", "price");

    private RequestShapes() {}

    static void describe(OpenAPI api) {
        patch(api, "/internal/rewards/{rewardId}", "RewardPatch", "NewReward");
        patch(api, "/internal/rewards/{rewardId}/options/{optionId}", "OptionPatch", "OptionFields");
        patch(api, "/internal/pools/{poolId}", "PoolPatch", "NewPool");
        // A generated client sends null for a required field that its user forgot, and null here is unlimited. Said
        // this way it leaves the field out, and the service refuses.
        for (String name : List.of("NewReward", "NewPool")) {
            Schema<?> creation = schema(api, name);
            creation.setRequired(creation.getRequired().stream()
                    .filter(field -> !field.equals("totalQuantity"))
                    .toList());
            creation.setDependentRequired(Map.of("name", List.of("totalQuantity")));
        }
    }

    private static void patch(OpenAPI api, String path, String name, String creation) {
        Schema<?> patch = new Schema<>()
                .types(Set.of("object"))
                .description("A field that is left out stays, and null clears one");
        schema(api, creation).getProperties().forEach((field, property) -> {
            if (!FIXED_AT_CREATION.contains(field)) {
                Schema<?> copy = AnnotationsUtils.clone(property, true);
                if (copy.getAdditionalProperties() instanceof Schema<?> value) {
                    copy.setAdditionalProperties(AnswerShapes.orNull(value));
                }
                patch.addProperty(field, NEVER_NULL.contains(field) ? copy : AnswerShapes.orNull(copy));
            }
        });
        api.getComponents().addSchemas(name, patch);
        requireNonNull(api.getPaths().get(path))
                .getPatch()
                .getRequestBody()
                .getContent()
                .values()
                .forEach(content -> content.setSchema(new Schema<>().$ref(name)));
    }

    private static Schema<?> schema(OpenAPI api, String name) {
        return requireNonNull(api.getComponents().getSchemas().get(name));
    }
}
