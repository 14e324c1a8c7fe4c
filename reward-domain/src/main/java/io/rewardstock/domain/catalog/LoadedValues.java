package io.rewardstock.domain.catalog;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values read for known keys. Asking for another key throws, so that a forgotten need cannot pass for "none". */
public final class LoadedValues<K, V> {
    private final String what;
    private final Map<K, @Nullable V> values = new HashMap<>();

    public LoadedValues(String what) {
        this.what = what;
    }

    public void load(Collection<K> asked, Map<K, V> found) {
        for (K key : asked) {
            values.put(key, found.get(key));
        }
    }

    /** Null when the key was asked for and has no value. */
    public @Nullable V get(K key) {
        V value = values.get(key);
        if (value == null && !values.containsKey(key)) {
            throw new IllegalStateException(what + " " + key + " was read, but no command named it as a need");
        }
        return value;
    }

    public boolean has(K key) {
        return values.containsKey(key);
    }

    public void put(K key, @Nullable V value) {
        values.put(key, value);
    }

    public Stream<V> all() {
        return values.values().stream().filter(Objects::nonNull);
    }
}
