package io.rewardstock.domain.execution;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Runs a {@link Batcher}: one thread writes, another writes the large commands, one answers callers, and one keeps the deadlines. */
public final class BatcherThreads implements AutoCloseable {
    private static final long TICK_MILLIS = 50;
    private static final long CLOSE_SECONDS = 4;

    private final ExecutorService answers = Executors.newSingleThreadExecutor(task -> new Thread(task, "answers"));
    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(3, task -> new Thread(task, "batcher"));
    private final Batcher batcher;

    @SuppressWarnings("FutureReturnValueIgnored") // Neither task throws, and both run until close.
    public BatcherThreads(RewardStockService service, int maxSize, int capacity) {
        batcher = new Batcher(service, maxSize, capacity, answers, System::nanoTime);
        threads.scheduleWithFixedDelay(batcher::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
        threads.execute(() -> write(false));
        threads.execute(() -> write(true));
    }

    public Batcher batcher() {
        return batcher;
    }

    private void write(boolean large) {
        try {
            boolean more = true;
            while (more) {
                more = large ? batcher.writeNextLarge(TICK_MILLIS) : batcher.writeNext(TICK_MILLIS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Finishes what is in the queue. */
    @Override
    public void close() {
        batcher.close();
        for (ExecutorService each : List.of(threads, answers)) {
            each.shutdown();
            try {
                if (!each.awaitTermination(CLOSE_SECONDS, SECONDS)) {
                    each.shutdownNow();
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
