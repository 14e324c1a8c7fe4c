package io.rewardstock.domain.queue;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.rewardstock.domain.execution.Submission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntSupplier;

/** Commands that wait for a batch, and the batches that are in flight. One funding is never in two of those, so its commands keep their order. */
final class CommandQueue {
    private final IntSupplier maxInFlight;
    private final Deque<Submission<?>> waiting = new ArrayDeque<>();

    /** Commands with many seats that did not fit into their batch. They join the next on top of its size, so they push no small command out. */
    private final List<Submission<?>> deferred = new ArrayList<>();

    /** Commands whose funding is in flight. */
    private final Deque<Submission<?>> heldBack = new ArrayDeque<>();

    private final Set<List<Submission<?>>> inFlight = Collections.newSetFromMap(new IdentityHashMap<>());
    private volatile int size;

    CommandQueue(IntSupplier maxInFlight) {
        this.maxInFlight = maxInFlight;
    }

    int size() {
        return size;
    }

    synchronized void add(Submission<?> submission) {
        waiting.add(submission);
        changed();
    }

    synchronized void addFirst(Submission<?> submission) {
        waiting.addFirst(submission);
        changed();
    }

    /** What is waiting now, or nothing once the wait is over. A batch that is not empty is in flight until {@link #finish}. */
    synchronized List<Submission<?>> take(int maxSize, long waitMillis) throws InterruptedException {
        long deadline = System.nanoTime() + MILLISECONDS.toNanos(waitMillis);
        while (!ready()) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return List.of();
            }
            NANOSECONDS.timedWait(this, left);
        }
        Set<UUID> busy = new HashSet<>();
        inFlight.forEach(other ->
                other.forEach(submission -> busy.addAll(submission.needs().reservations())));
        List<Submission<?>> batch = new ArrayList<>(deferred);
        int full = deferred.size() + maxSize;
        deferred.clear();
        while (batch.size() < full && !waiting.isEmpty()) {
            Submission<?> next = waiting.remove();
            (busy.isEmpty() || Collections.disjoint(busy, next.needs().reservations()) ? batch : heldBack).add(next);
        }
        if (!batch.isEmpty()) {
            inFlight.add(batch);
        }
        changed();
        return batch;
    }

    /** The caller takes again next, so no other writer is woken. */
    synchronized void finish(List<Submission<?>> batch, List<Submission<?>> didNotFit) {
        inFlight.remove(batch);
        deferred.addAll(didNotFit);
        while (!heldBack.isEmpty()) {
            waiting.addFirst(heldBack.removeLast());
        }
        size = waiting.size() + deferred.size();
    }

    private boolean ready() {
        return !(waiting.isEmpty() && deferred.isEmpty()) && inFlight.size() < maxInFlight.getAsInt();
    }

    private void changed() {
        size = waiting.size() + deferred.size() + heldBack.size();
        if (ready()) {
            notify();
        }
    }
}
