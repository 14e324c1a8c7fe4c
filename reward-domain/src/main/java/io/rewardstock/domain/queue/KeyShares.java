package io.rewardstock.domain.queue;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.ProjectScope;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a key that is bound to projects to a share of a pool's threads. Its other tasks wait here, and not in the pool's
 * queue ahead of everyone else's. Keys of the same projects have one share between them, and an unbound key has no limit.
 */
public final class KeyShares {
    private static final class Share {
        final Deque<Runnable> waiting = new ArrayDeque<>();
        int running;
    }

    private final Executor pool;
    private final int threads;
    private final int waiting;
    private final Map<ProjectScope, Share> shares = new HashMap<>();

    public KeyShares(Executor pool, int threads, int waiting) {
        this.pool = pool;
        this.threads = threads;
        this.waiting = waiting;
    }

    /** Throws {@link RejectedExecutionException} when the share or the pool has no room. */
    public void execute(ProjectScope scope, Runnable task) {
        if (!scope.bound()) {
            pool.execute(task);
        } else if (startsNow(scope, task)) {
            try {
                pool.execute(() -> runAll(scope, task));
            } catch (RejectedExecutionException full) {
                leave(scope);
                throw full;
            }
        }
    }

    private synchronized boolean startsNow(ProjectScope scope, Runnable task) {
        Share share = shares.computeIfAbsent(scope, same -> new Share());
        if (share.running < threads) {
            share.running++;
            return true;
        }
        if (share.waiting.size() >= waiting) {
            throw new RejectedExecutionException();
        }
        share.waiting.add(task);
        return false;
    }

    private void runAll(ProjectScope scope, Runnable task) {
        try {
            task.run();
        } finally {
            Runnable next = nextOrLeave(scope);
            if (next != null) {
                handOver(scope, next);
            }
        }
    }

    /** The next task goes to the back of the pool's queue, so that others get a turn. It was accepted, so with no room there it runs here. */
    private void handOver(ProjectScope scope, Runnable next) {
        try {
            pool.execute(() -> runAll(scope, next));
        } catch (RejectedExecutionException full) {
            runAll(scope, next);
        }
    }

    private synchronized @Nullable Runnable nextOrLeave(ProjectScope scope) {
        Runnable next = requireNonNull(shares.get(scope)).waiting.poll();
        if (next == null) {
            leave(scope);
        }
        return next;
    }

    private synchronized void leave(ProjectScope scope) {
        Share share = requireNonNull(shares.get(scope));
        if (--share.running == 0 && share.waiting.isEmpty()) {
            shares.remove(scope);
        }
    }
}
