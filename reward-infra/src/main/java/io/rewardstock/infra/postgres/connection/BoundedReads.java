package io.rewardstock.infra.postgres.connection;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.execution.Database;
import io.rewardstock.domain.execution.LockTimeoutException;
import io.rewardstock.domain.execution.LostRaceException;
import io.rewardstock.domain.query.Reads;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
class BoundedReads implements Reads, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(BoundedReads.class);
    private static final int THREADS = 4;
    private static final int CAPACITY = 1_000;
    private static final long DEADLINE_MILLIS = 3_000;
    private static final Refusal LATE =
            Code.OVERLOADED.because("No answer from the database within " + DEADLINE_MILLIS + " ms");
    private static final Refusal FULL = Code.OVERLOADED.because(CAPACITY + " reads are already waiting");

    private final Database database;
    private final ExecutorService threads = new ThreadPoolExecutor(
            THREADS, THREADS, 0, SECONDS, new ArrayBlockingQueue<>(CAPACITY), task -> new Thread(task, "reads"));

    BoundedReads(Database database) {
        this.database = database;
    }

    @Override
    public <T> CompletableFuture<Outcome<T>> submit(Supplier<Outcome<T>> read) {
        Optional<Refusal> outage = database.outage();
        if (outage.isPresent()) {
            return completedFuture(outage.get().outcome());
        }
        CompletableFuture<Outcome<T>> answer = new CompletableFuture<>();
        try {
            threads.execute(() -> {
                if (!answer.isDone()) {
                    answer.complete(run(read, true));
                }
            });
        } catch (RejectedExecutionException full) {
            return completedFuture(FULL.outcome());
        }
        return answer.completeOnTimeout(LATE.outcome(), DEADLINE_MILLIS, MILLISECONDS);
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
                return Code.UNAVAILABLE
                        .because("A table is locked from outside the service")
                        .outcome();
            }
            log.error("A read failed", failure);
            return Code.UNAVAILABLE
                    .because("The read failed; the service's log has the cause")
                    .outcome();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
