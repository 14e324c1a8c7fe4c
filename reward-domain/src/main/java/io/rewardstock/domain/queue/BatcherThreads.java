package io.rewardstock.domain.queue;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.execution.InFlightLimit;
import io.rewardstock.domain.execution.RewardStockService;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Runs a {@link Batcher}. Some threads write, one writes the large commands, some answer callers, and one keeps the deadlines. */
public final class BatcherThreads implements AutoCloseable {
    private static final long TICK_MILLIS = 50;
    private static final long CLOSE_SECONDS = 4;

    private final ExecutorService answers;
    private final ScheduledExecutorService threads;
    private final Batcher batcher;

    @SuppressWarnings("FutureReturnValueIgnored") // Neither task throws, and both run until close.
    public BatcherThreads(RewardStockService service, int maxSize, int capacity, int cores) {
        answers = Executors.newFixedThreadPool(Math.max(1, cores / 2), task -> new Thread(task, "answers"));
        threads = Executors.newScheduledThreadPool(InFlightLimit.MAX + 2, task -> new Thread(task, "batcher"));
        batcher = new Batcher(service, maxSize, capacity, () -> service.maxInFlight(cores), answers, System::nanoTime);
        threads.scheduleWithFixedDelay(batcher::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
        threads.execute(() -> repeat(() -> batcher.writeNextLarge(TICK_MILLIS)));
        for (int i = 0; i < InFlightLimit.MAX; i++) {
            int writer = i;
            threads.execute(() ->
                    repeat(() -> writer < service.writersWanted(cores) ? batcher.writeNext(TICK_MILLIS) : standBy()));
        }
    }

    public Batcher batcher() {
        return batcher;
    }

    /** A spare writer stays away from the queue, so that the work keeps to few connections, whose caches are then warm. */
    private boolean standBy() throws InterruptedException {
        MILLISECONDS.sleep(TICK_MILLIS);
        return !threads.isShutdown();
    }

    private interface Turn {
        /** Answers whether to go on. */
        boolean take() throws InterruptedException;
    }

    private static void repeat(Turn turn) {
        try {
            boolean more = true;
            while (more) {
                more = turn.take();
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
