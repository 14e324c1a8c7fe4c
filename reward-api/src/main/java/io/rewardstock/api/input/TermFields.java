package io.rewardstock.api.input;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import tools.jackson.databind.json.JsonMapper;

/**
 * What an operator sets, as a body has it. It is mutable so that a field left out can be told from one set to null. Its
 * fields go to and from the domain's record by name, and a getter stands where null means a default.
 */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY, getterVisibility = JsonAutoDetect.Visibility.ANY)
public abstract class TermFields<T extends Record> {
    private final transient Class<T> type;

    protected TermFields(Class<T> type) {
        this.type = type;
    }

    static <T extends Record, F extends TermFields<T>> F of(T terms, Class<F> fields) {
        return JsonMapper.shared().convertValue(terms, fields);
    }

    public T terms() {
        return JsonMapper.shared().convertValue(this, type);
    }
}
