package io.rewardstock.infra.relay;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.relay.Relay;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.health.JobRunner;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.annotation.Scheduled;

/** Runs each relay on a thread of its own, so that one slow receiver delays no other. */
public final class Relays implements SmartLifecycle {
    private static final long PAUSE_MILLIS = 100;
    private static final Duration TURN = Duration.ofSeconds(1);

    private record Running(String name, Relay relay, AtomicLong behind, Availability receiver) {}

    private final Map<String, Running> all = new HashMap<>();
    private final JobRunner tasks;
    private volatile @Nullable ScheduledExecutorService threads;

    public Relays(Map<String, Relay> byName, JobRunner tasks, MeterRegistry registry) {
        this.tasks = tasks;
        byName.forEach((name, relay) -> all.put(name, measured(name, relay, registry)));
    }

    public Relay.Progress progress(String name) {
        return named(name).progress();
    }

    public Relay named(String name) {
        return requireNonNull(all.get(name)).relay();
    }

    public Set<String> names() {
        return all.keySet();
    }

    private static Running measured(String name, Relay relay, MeterRegistry registry) {
        Running running = new Running(name, relay, new AtomicLong(), new Availability("The receiver '" + name + "'"));
        Gauge.builder("reward.relay.behind", running.behind()::get)
                .tag("name", name)
                .description("Events that a webhook or the events topic does not have yet; the same on every node")
                .register(registry);
        Gauge.builder("reward.relay.failing", () -> running.receiver().up() ? 0 : 1)
                .tag("name", name)
                .description("Whether its last delivery failed")
                .register(registry);
        return running;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Tasks reports each failure.
    public void start() {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(all.size(), Relays::thread);
        threads = pool;
        all.values()
                .forEach(each -> pool.scheduleWithFixedDelay(
                        () -> tasks.run("relay " + each.name(), () -> deliver(each.relay())),
                        0,
                        PAUSE_MILLIS,
                        MILLISECONDS));
    }

    /** One that waits for a silent receiver cannot be interrupted, and must not keep the process alive. */
    private static Thread thread(Runnable task) {
        Thread thread = new Thread(task, "relay");
        thread.setDaemon(true);
        return thread;
    }

    private void deliver(Relay relay) {
        long endsAtNanos = System.nanoTime() + TURN.toNanos();
        try {
            boolean more = true;
            while (more && isRunning() && System.nanoTime() - endsAtNanos < 0) {
                more = relay.deliverNext();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** Apart from the senders, which may hang. */
    @Scheduled(fixedDelay = 1_000)
    void watch() {
        for (Running each : all.values()) {
            tasks.run("relay gauges", () -> {
                Relay.Progress progress = each.relay().progress();
                each.behind().set(progress.behind());
                Optional.ofNullable(progress.lastError())
                        .ifPresentOrElse(each.receiver()::failed, each.receiver()::worked);
            });
        }
    }

    /** A delivery that is cut off keeps its lease, and another node takes over when that ends. */
    @Override
    public void stop() {
        ScheduledExecutorService pool = threads;
        threads = null;
        if (pool != null) {
            pool.shutdown();
            try {
                pool.awaitTermination(2, SECONDS);
            } catch (InterruptedException hurried) {
                Thread.currentThread().interrupt();
            }
            pool.shutdownNow();
        }
    }

    @Override
    public boolean isRunning() {
        return threads != null;
    }
}
