package io.rewardstock.api.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.api.http.BufferedRequest;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.json.BadInput;
import io.rewardstock.infra.json.StrictJson;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.Charset;
import java.util.Enumeration;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Reads a request's parts without Spring MVC, as strictly as it does and with the same refusals. */
@Component
public class Inputs {
    private final JsonMapper json;

    Inputs(JsonMapper json) {
        this.json = json;
    }

    /** The charset of a JSON body. Throws for any other type. */
    public static Charset jsonCharset(HttpServletRequest request) throws HttpMediaTypeNotSupportedException {
        String declared = request.getContentType();
        if (MediaType.APPLICATION_JSON_VALUE.equals(declared)) {
            return UTF_8;
        }
        try {
            MediaType type = MediaType.parseMediaType(requireNonNullElse(declared, ""));
            if (type.equalsTypeAndSubtype(MediaType.APPLICATION_JSON)) {
                return requireNonNullElse(type.getCharset(), UTF_8);
            }
        } catch (InvalidMediaTypeException malformed) {
            // It is refused below, like any other type.
        }
        throw new HttpMediaTypeNotSupportedException("Only JSON is read.", List.of(MediaType.APPLICATION_JSON));
    }

    public <T> T body(HttpServletRequest request, Charset charset, Class<T> type) {
        byte[] bytes = BufferedRequest.body(request);
        T body;
        try {
            body = bytes.length == 0
                    ? null
                    : charset.equals(UTF_8)
                            ? json.readValue(bytes, type)
                            : json.readValue(new String(bytes, charset), type);
        } catch (JacksonException malformed) {
            throw new RefusalException(BadInput.of(malformed));
        }
        if (body == null) {
            throw RefusalException.invalid("body", "is missing or incomplete");
        }
        return body;
    }

    public static UUID idHeader(HttpServletRequest request, String name) {
        Enumeration<String> values = request.getHeaders(name);
        String text = values.hasMoreElements() ? values.nextElement() : "";
        if (text.isEmpty()) {
            throw RefusalException.invalid(name, "is a required header");
        }
        return id(name, values.hasMoreElements() ? "" : text);
    }

    public static UUID id(String name, String text) {
        try {
            return StrictJson.uuid(text);
        } catch (IllegalArgumentException malformed) {
            throw RefusalException.invalid(name, BadInput.expected(UUID.class));
        }
    }

    /** Null if it is left out or empty. */
    public static @Nullable Object parameter(
            HttpServletRequest request, String name, Class<?> type, Function<String, Object> parser) {
        String text = request.getParameter(name);
        try {
            return text == null || text.isEmpty() ? null : parser.apply(text);
        } catch (IllegalArgumentException malformed) {
            throw RefusalException.invalid(name, BadInput.expected(type));
        }
    }

    public static Boolean truthValue(String text) {
        if (!text.matches("true|false")) {
            throw new IllegalArgumentException(text);
        }
        return Boolean.valueOf(text);
    }
}
