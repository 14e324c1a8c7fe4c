package io.rewardstock.api.input;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Null checks for the bodies that a crowd sends. Bean Validation would cost as much as parsing them, and far more to compile. */
public final class Required {
    private Required() {}

    public static <T> T field(String name, @Nullable T value) {
        if (value == null) {
            throw RefusalException.invalid(name, "must not be null");
        }
        return value;
    }

    /** For a field that this use of a body does not take. Generated clients send an empty list for one that was never set. */
    public static void absent(String name, @Nullable Object value) {
        if (value != null && !List.of().equals(value)) {
            throw RefusalException.invalid(name, "is not a known field here");
        }
    }

    /** Reads each element of a list, and names a fault by its place there. */
    public static <T, R> List<R> each(String name, @Nullable List<T> values, Function<T, R> reader) {
        List<R> read = new ArrayList<>();
        for (T value : field(name, values)) {
            if (value == null) {
                throw new RefusalException(Refusal.invalid(name + "[" + read.size() + "]", "must not be null"));
            }
            try {
                read.add(reader.apply(value));
            } catch (RefusalException malformed) {
                throw new RefusalException(malformed.refusal().within(name + "[" + read.size() + "]"));
            }
        }
        return read;
    }
}
