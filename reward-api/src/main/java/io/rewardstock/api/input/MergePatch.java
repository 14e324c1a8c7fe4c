package io.rewardstock.api.input;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.json.BadInput;
import jakarta.validation.Validator;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lays a JSON merge patch over an object's fields, and checks the result as a new object would be checked. */
@Component
public class MergePatch {
    public static final String MEDIA_TYPE = "application/merge-patch+json";

    private final JsonMapper json;
    private final Validator validator;

    MergePatch(JsonMapper json, Validator validator) {
        this.json = json;
        this.validator = validator;
    }

    public <T extends Record, F extends TermFields<T>> Outcome<T> apply(JsonNode patch, T terms, Class<F> type) {
        F fields = TermFields.of(terms, type);
        if (!patch.isObject()) {
            return Refusal.invalid("body", "must be one JSON object").outcome();
        }
        try {
            json.readerForUpdating(fields).readValue(patch);
        } catch (JacksonException malformed) {
            return BadInput.of(malformed).outcome();
        }
        return BadInput.validated(validator, fields).map(TermFields::terms);
    }
}
