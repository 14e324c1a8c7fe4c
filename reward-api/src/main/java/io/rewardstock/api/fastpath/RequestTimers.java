package io.rewardstock.api.fastpath;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.HttpStatus;

/** The series that Spring's observation filter keeps for every other route. */
final class RequestTimers {
    private record Series(String method, String uri, int status) {}

    private final MeterRegistry registry;
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    RequestTimers(MeterRegistry registry) {
        this.registry = registry;
    }

    void record(String method, String uri, int status, long beganAtNanos) {
        timers.computeIfAbsent(new Series(method, uri, status), this::register)
                .record(System.nanoTime() - beganAtNanos, NANOSECONDS);
    }

    private Timer register(Series series) {
        return registry.timer(
                "http.server.requests",
                Tags.of("error", "none")
                        .and("exception", "none")
                        .and("method", series.method())
                        .and(
                                "outcome",
                                HttpStatus.Series.valueOf(series.status()) == HttpStatus.Series.SUCCESSFUL
                                        ? "SUCCESS"
                                        : HttpStatus.Series.valueOf(series.status())
                                                .name())
                        .and("status", Integer.toString(series.status()))
                        .and("uri", series.uri()));
    }
}
