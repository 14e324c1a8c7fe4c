package io.rewardstock.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

public record Answer(int status, Map<String, List<String>> headers, String body) {
    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    /** The value at a JSON pointer, as text. */
    public String at(String pointer) {
        JsonNode value = json().at(pointer);
        return value.isString() ? value.asString() : value.toString();
    }

    /** One field of each element of the array at a JSON pointer. */
    public List<String> each(String pointer, String field) {
        return json().at(pointer)
                .valueStream()
                .map(element -> (field.isEmpty() ? element : element.path(field)).asString())
                .toList();
    }

    public List<String> seats() {
        return each("/reservedItems/0/seats", "");
    }

    public String header(String name) {
        return String.join(",", headers.getOrDefault(name, List.of()));
    }

    /** The status of a success, or the code of a refusal. */
    public String outcome() {
        return status < 300 ? Integer.toString(status) : at("/code");
    }

    public Answer ok() {
        return expect(200);
    }

    public Answer expect(int wanted) {
        assertThat(status).as(body).isEqualTo(wanted);
        return this;
    }

    public Answer refused(int wanted, String code) {
        expect(wanted);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(at("/code")).as(body).isEqualTo(code);
        assertThat(at("/detail")).isNotBlank();
        return this;
    }

    public Answer conflict(String code) {
        return refused(409, code);
    }

    public Answer invalid(String field) {
        assertThat(refused(400, "INVALID_REQUEST").each("/errors", "field"))
                .as(body)
                .contains(field);
        return this;
    }
}
