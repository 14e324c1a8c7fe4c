package io.rewardstock.domain.text;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** The id that log lines about a request carry. It is kept by the thread, so work that changes threads takes it along. */
public final class RequestId {
    public static final String NAME = "requestId";

    private RequestId() {}

    public static @Nullable String current() {
        return MDC.get(NAME);
    }

    public static <T> T within(@Nullable String id, Supplier<T> work) {
        String before = current();
        set(id);
        try {
            return work.get();
        } finally {
            set(before);
        }
    }

    public static void set(@Nullable String id) {
        if (id == null) {
            MDC.remove(NAME);
        } else {
            MDC.put(NAME, id);
        }
    }
}
