package io.rewardstock.infra.health;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Runs one task over and over on a thread of its own, so that a stuck task delays no other and a failure ends nothing. */
public final class Repeater implements AutoCloseable {
    private final ScheduledExecutorService thread;

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches everything, and runs until close.
    public Repeater(String name, Duration pause, Runnable task) {
        Availability availability = new Availability("The job '" + name + "'");
        thread = Executors.newSingleThreadScheduledExecutor(runnable -> {
            Thread daemon = new Thread(runnable, name);
            daemon.setDaemon(true);
            return daemon;
        });
        thread.scheduleWithFixedDelay(
                () -> {
                    try {
                        task.run();
                        availability.worked();
                    } catch (RuntimeException | Error failure) {
                        if (!thread.isShutdown()) {
                            availability.failed(failure);
                        }
                    }
                },
                0,
                pause.toMillis(),
                MILLISECONDS);
    }

    @Override
    public void close() {
        thread.shutdownNow();
        try {
            thread.awaitTermination(5, SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
