package io.rewardstock.domain.execution;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * How many batches may be in flight. Several help while one waits for the network, or where there are cores to spare. They do
 * not help once they wait for each other's rows, since the same commands then only take more transactions.
 */
public final class InFlightLimit {
    public static final int MAX = 4;

    private static final int AT_A_DISTANCE = 3;
    private static final int CORES_A_BATCH = 4;
    private static final long LONG_WAIT_NANOS = MILLISECONDS.toNanos(2);

    private final AtomicInteger uncontended = new AtomicInteger(MAX);

    void lockWaited(long nanos) {
        uncontended.updateAndGet(limit -> nanos > LONG_WAIT_NANOS ? Math.max(1, limit - 1) : Math.min(MAX, limit + 1));
    }

    int now(int cores, boolean distant) {
        return Math.min(uncontended.get(), most(cores, distant));
    }

    static int most(int cores, boolean distant) {
        return Math.min(MAX, Math.max(cores / CORES_A_BATCH, distant ? AT_A_DISTANCE : 1));
    }
}
