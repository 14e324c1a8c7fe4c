package io.rewardstock.infra.health;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.port.Database;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** Shows how each background job fares: in the log when that changes, in a gauge, and in health's details. */
@Component
public class JobRunner {
    private record Task(Availability availability, AtomicLong succeededAtNanos) {}

    private final MeterRegistry registry;
    private final Database database;
    private final Map<String, Task> tasks = new ConcurrentSkipListMap<>();

    JobRunner(MeterRegistry registry, Database database) {
        this.registry = registry;
        this.database = database;
    }

    /** One run of a job. It is left out while PostgreSQL is away, which counts neither as success nor as failure. */
    public void run(String name, Runnable job) {
        Task task = tasks.computeIfAbsent(name, this::register);
        try {
            if (database.outage().isEmpty()) {
                job.run();
                task.succeededAtNanos().set(System.nanoTime());
                task.availability().worked();
            }
        } catch (RuntimeException | Error failure) {
            if (!Thread.currentThread().isInterrupted()) {
                task.availability().failed(failure);
            }
        }
    }

    public List<String> failing() {
        return tasks.entrySet().stream()
                .filter(task -> !task.getValue().availability().up())
                .map(Map.Entry::getKey)
                .toList();
    }

    private Task register(String name) {
        Task task = new Task(new Availability("The job '" + name + "'"), new AtomicLong(System.nanoTime()));
        Gauge.builder(
                        "reward.task.idle",
                        () -> (System.nanoTime() - task.succeededAtNanos().get()) / 1e9)
                .baseUnit("seconds")
                .tag("task", name)
                .description("Since a background job last succeeded")
                .register(registry);
        return task;
    }
}
