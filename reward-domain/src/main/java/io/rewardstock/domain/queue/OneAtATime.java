package io.rewardstock.domain.queue;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.text.RequestId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;

/** The one-command profiles: each request runs its own transaction, and has a thread to itself until that ends. */
public final class OneAtATime implements StockCommands {
    /** Half of the smallest pool's connections. */
    private static final int THREADS_OF_A_BOUND_KEY = 5;

    private static final int WAITING_OF_A_BOUND_KEY = 875;

    private final RewardStockService service;
    private final KeyShares threads;
    private final int maxJoins;
    private final Semaphore joins;

    /** At most {@code maxJoins} of the threads are given to joins, so that some are left for confirms and restores. */
    public OneAtATime(RewardStockService service, Executor threads, int maxJoins) {
        this.service = service;
        this.threads = new KeyShares(threads, THREADS_OF_A_BOUND_KEY, WAITING_OF_A_BOUND_KEY);
        this.maxJoins = maxJoins;
        this.joins = new Semaphore(maxJoins);
    }

    @Override
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor) {
        Submission<R> submission = service.submission(command, actor);
        int permits = command.priority() == Command.Priority.LOW ? 1 : 0;
        if (!joins.tryAcquire(permits)) {
            submission.refuse(Code.OVERLOADED.because(maxJoins + " joins are already under way"));
            return submission.answer();
        }
        try {
            String requestId = RequestId.current();
            threads.execute(actor.scope(), () -> {
                RequestId.set(requestId);
                run(submission, permits);
            });
        } catch (RejectedExecutionException full) {
            joins.release(permits);
            submission.refuse(Code.OVERLOADED.because("Too many commands are waiting for a thread"));
        }
        return submission.answer();
    }

    private void run(Submission<?> submission, int permits) {
        try {
            // It comes back once if it turns out to be large.
            for (List<Submission<?>> left = List.of(submission); !left.isEmpty(); ) {
                RewardStockService.Unanswered unanswered = service.execute(left, Runnable::run);
                unanswered.blocked().forEach(Submission::refuseAsLocked);
                left = unanswered.deferred();
            }
        } catch (RuntimeException | Error failure) {
            submission.fail(new IllegalStateException(failure));
        } finally {
            joins.release(permits);
        }
    }
}
