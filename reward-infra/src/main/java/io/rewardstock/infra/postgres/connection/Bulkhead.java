package io.rewardstock.infra.postgres.connection;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.queue.KeyShares;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.RequestId;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A few threads and a bounded queue for one kind of read, so that a flood of one kind cannot delay another. */
public final class Bulkhead implements ReadExecutor, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Bulkhead.class);

    /** What has to happen within the deadline. */
    public enum Within {
        START,
        FINISH
    }

    private final Database database;
    private final Within within;
    private final Duration deadline;
    private final Refusal late;
    private final Refusal full;
    private final ExecutorService threads;
    private final KeyShares shares;

    public Bulkhead(Database database, String work, int threads, int capacity, Within within, Duration deadline) {
        int share = threads > 2 && within == Within.FINISH ? threads / 2 : 1;
        this.database = database;
        this.within = within;
        this.deadline = deadline;
        this.late = Code.OVERLOADED.because(
                within == Within.FINISH
                        ? "No answer from the database within " + deadline.toMillis() + " ms"
                        : threads + " " + work + " are already running, or for a key that is bound to projects "
                                + share);
        this.full = Code.OVERLOADED.because("Too many " + work + " are already waiting");
        this.threads = new ThreadPoolExecutor(
                threads, threads, 0, SECONDS, new ArrayBlockingQueue<>(capacity), task -> new Thread(task, work));
        this.shares = new KeyShares(this.threads, share, capacity / 4);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Completing the answer cannot fail.
    public <T> CompletableFuture<Outcome<T>> submit(ProjectScope scope, Supplier<Outcome<T>> read) {
        Optional<Refusal> outage = database.outage();
        if (outage.isPresent()) {
            return completedFuture(outage.get().outcome());
        }
        CompletableFuture<Outcome<T>> answer = new CompletableFuture<>();
        String requestId = RequestId.current();
        CompletableFuture<Boolean> inTime = new CompletableFuture<>();
        try {
            shares.execute(scope, () -> {
                if (within == Within.START ? inTime.complete(true) : !inTime.isDone()) {
                    Outcome<T> outcome = RequestId.within(requestId, () -> run(read, within == Within.FINISH));
                    inTime.complete(true);
                    answer.complete(outcome);
                }
            });
        } catch (RejectedExecutionException noRoom) {
            return completedFuture(full.outcome());
        }
        inTime.completeOnTimeout(false, deadline.toMillis(), MILLISECONDS).thenAccept(met -> {
            if (!met) {
                answer.complete(late.outcome());
            }
        });
        return answer;
    }

    private <T> Outcome<T> run(Supplier<Outcome<T>> read, boolean mayRetry) {
        try {
            return read.get();
        } catch (RuntimeException thrown) {
            RuntimeException failure = database.classify(thrown);
            if (failure instanceof RefusalException refused) {
                return refused.refusal().outcome();
            }
            if (failure instanceof LostRaceException && mayRetry) {
                return run(read, false);
            }
            if (failure instanceof LockTimeoutException) {
                return Code.UNAVAILABLE.outcome("A table is locked from outside the service");
            }
            log.error("A read failed", failure);
            return Code.UNAVAILABLE.outcome("The read failed; the service's log has the cause");
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
