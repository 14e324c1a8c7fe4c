package io.rewardstock.api.fastpath;

import io.micrometer.tracing.Span;
import io.micrometer.tracing.propagation.Propagator;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The span that Spring's observation filter makes for every other route. With tracing off there is none. */
record RequestSpans(@Nullable Propagator propagator) {

    /** Continues the caller's trace. What it answers ends the span with a status. */
    IntConsumer begin(HttpServletRequest request, FastPathRoute route) {
        if (propagator == null) {
            return status -> {};
        }
        Span span = propagator
                .extract(request, HttpServletRequest::getHeader)
                .kind(Span.Kind.SERVER)
                .name("http " + route.method().toLowerCase(Locale.ROOT) + " " + route.template())
                .tag("method", route.method())
                .tag("uri", route.template())
                .start();
        return status -> span.tag("status", Integer.toString(status)).end();
    }
}
