package io.rewardstock.domain.reward;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The caller's own text, which the service only keeps. */
public record Metadata(@JsonValue Map<String, String> entries) {
    public static final Metadata NONE = new Metadata(Map.of());

    public Metadata {
        entries = Collections.unmodifiableMap(new TreeMap<>(entries));
    }

    Stream<@Nullable Object> fields() {
        return entries.entrySet().stream().flatMap(entry -> Stream.of("metadata", entry.getKey(), entry.getValue()));
    }
}
