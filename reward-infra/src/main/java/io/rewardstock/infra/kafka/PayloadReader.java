package io.rewardstock.infra.kafka;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.json.BadInput;
import jakarta.validation.Validator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Reads a message's value: the payload or an envelope around it, and either may be encoded once more as a string. */
final class PayloadReader {
    private final JsonMapper json;
    private final Validator validator;

    PayloadReader(JsonMapper json, Validator validator) {
        this.json = json.rebuild()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
        this.validator = validator;
    }

    <T> Outcome<T> read(byte @Nullable [] value, Class<T> type) {
        try {
            JsonNode outer = decoded(value == null ? MissingNode.getInstance() : json.readTree(value));
            JsonNode payload = outer.hasNonNull("payload") ? decoded(outer.path("payload")) : outer;
            return payload.isObject()
                    ? BadInput.validated(validator, json.treeToValue(payload, type))
                    : Refusal.invalid("body", "must be one JSON object").outcome();
        } catch (JacksonException malformed) {
            return BadInput.of(malformed).outcome();
        }
    }

    private JsonNode decoded(JsonNode node) {
        return node.isString() ? json.readTree(node.asString()) : node;
    }
}
