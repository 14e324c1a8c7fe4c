package io.rewardstock.domain.queue;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The default profile: one transaction serves everyone who is waiting. A writer takes what is in the queue now, and never waits to fill a batch. */
public final class Batcher implements StockCommands {
    private static final Logger log = LoggerFactory.getLogger(Batcher.class);

    private final RewardStockService service;
    private final int maxSize;
    private final int capacity;
    private final Executor answers;
    private final LongSupplier nanoTime;
    private final CommandQueue queue;

    /** Large commands have a writer of their own, so that loading a stadium's plan delays no other sale. */
    private final CommandQueue largeQueue = new CommandQueue(() -> 1);

    /** Commands whose reward is locked by another session. They hold no thread, and rejoin the queue on the next tick. */
    private final BlockingDeque<Submission<?>> parked = new LinkedBlockingDeque<>();

    /** Every command that may be unanswered, oldest first, for finding those that are past their deadline. */
    private final ConcurrentLinkedQueue<Submission<?>> issued = new ConcurrentLinkedQueue<>();

    private final Map<ProjectScope, Integer> unansweredByKey = new ConcurrentHashMap<>();

    private volatile boolean closed;

    /** It starts no thread: {@link BatcherThreads} calls {@link #writeNext} and {@link #tick}. */
    Batcher(
            RewardStockService service,
            int maxSize,
            int capacity,
            IntSupplier maxInFlight,
            Executor answers,
            LongSupplier nanoTime) {
        this.queue = new CommandQueue(maxInFlight);
        this.service = service;
        this.maxSize = maxSize;
        this.capacity = capacity;
        this.answers = answers;
        this.nanoTime = nanoTime;
    }

    @Override
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor) {
        Submission<R> submission = service.submission(command, actor);
        int depth = depth();
        if (closed || depth >= room(command.priority(), capacity)) {
            submission.refuse(Code.OVERLOADED.because(depth + " commands are waiting, of at most " + capacity));
        } else if (actor.scope().bound() && !takeShare(actor.scope(), command.priority(), submission)) {
            submission.refuse(Code.OVERLOADED.because("A key that is bound to projects may have "
                    + room(command.priority(), capacity / 4) + " such commands waiting"));
        } else if (!submission.answer().isDone()) {
            submission.setDeadline(nanoTime);
            issued.add(submission);
            (submission.large() ? largeQueue : queue).add(submission);
        }
        return submission.answer();
    }

    public int depth() {
        return queue.size() + largeQueue.size() + parked.size();
    }

    private static long room(Command.Priority priority, int places) {
        return switch (priority) {
            case LOW -> places / 2;
            case NORMAL -> places * 4L / 5;
            case HIGH -> places;
        };
    }

    /** A bound key has a quarter of the queue, and a place is its own until the command is answered. */
    @SuppressWarnings("FutureReturnValueIgnored") // The answer never fails.
    private boolean takeShare(ProjectScope scope, Command.Priority priority, Submission<?> submission) {
        int taken = unansweredByKey.merge(scope, 1, Integer::sum);
        submission
                .answer()
                .thenRun(() -> unansweredByKey.computeIfPresent(scope, (same, count) -> count == 1 ? null : count - 1));
        return taken <= room(priority, capacity / 4);
    }

    /** Commits one batch, after waiting so long for its first command. Returns false once it is closed and has no more. */
    boolean writeNext(long waitMillis) throws InterruptedException {
        List<Submission<?>> batch = queue.take(maxSize, waitMillis);
        if (batch.isEmpty()) {
            return !closed;
        }
        List<Submission<?>> left = write(batch);
        left.stream().filter(Submission::large).forEach(largeQueue::add);
        queue.finish(
                batch, left.stream().filter(submission -> !submission.large()).toList());
        return true;
    }

    /** As {@link #writeNext}, for the large commands. */
    boolean writeNextLarge(long waitMillis) throws InterruptedException {
        List<Submission<?>> batch = largeQueue.take(maxSize, waitMillis);
        if (batch.isEmpty()) {
            return !closed;
        }
        largeQueue.finish(batch, write(batch));
        return true;
    }

    /** Answers the commands that the transaction had no room for. */
    private List<Submission<?>> write(List<Submission<?>> batch) {
        try {
            RewardStockService.Unanswered unanswered = service.execute(batch, answers);
            unanswered.blocked().forEach(this::park);
            return unanswered.deferred();
        } catch (RuntimeException | Error failure) {
            // The writer must outlive anything; the batch's callers are answered at their deadline.
            log.error("A batch was dropped", failure);
            return List.of();
        }
    }

    /** Requests for a stuck reward may not use up the room that the others need. */
    private void park(Submission<?> submission) {
        if (parked.size() < capacity / 4) {
            parked.add(submission);
        } else {
            answers.execute(submission::refuseAsLocked);
        }
    }

    /** Refuses commands that have waited too long, and puts parked ones back into the queue. */
    void tick() {
        for (Submission<?> oldest = issued.peek(); oldest != null && oldest.refuseIfLate(); oldest = issued.peek()) {
            issued.remove();
        }
        for (Submission<?> submission = parked.pollLast(); submission != null; submission = parked.pollLast()) {
            (submission.large() ? largeQueue : queue).addFirst(submission);
        }
    }

    void close() {
        closed = true;
    }
}
