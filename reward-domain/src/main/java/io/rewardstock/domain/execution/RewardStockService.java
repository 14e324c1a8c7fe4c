package io.rewardstock.domain.execution;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Lock, transaction, commit, unlock, answer. Every command of every profile passes through here; the profile picks the
 * lock and how many commands come at once.
 */
public class RewardStockService {
    private static final Logger log = LoggerFactory.getLogger(RewardStockService.class);

    /** The most seats in one transaction. Commands of up to {@link #LIGHT} seats do not count. */
    private static final int WORK_A_TRANSACTION = 5_000;

    private static final int LIGHT = 10;
    private static final int ATTEMPTS_UNDER_OWN_LOCK = 2;

    private static final Duration LARGE_WAIT_OF_REQUEST = Duration.ofSeconds(3);
    private static final Duration LARGE_WAIT_OF_JOB = Duration.ofMillis(300);

    /**
     * The locks to take.
     *
     * @param profile for requests
     * @param row for a batch that keeps losing races, which it cannot do under the row lock
     * @param job the row lock with a short wait, for background jobs
     * @param sales in the default profile, what serves in place of these for all but edits and large commands
     */
    public record Locks(
            StockLock profile,
            StockLock row,
            StockLock job,
            @Nullable SaleTransactions sales) {}

    /** The commands that were not answered: {@code blocked} by a lock, or {@code deferred} because the transaction was full. */
    record Unanswered(List<Submission<?>> blocked, List<Submission<?>> deferred) {}

    /** A large transaction may take half of a small heap. */
    private final Semaphore largeTransaction = new Semaphore(1, true);

    private final InFlightLimit inFlight = new InFlightLimit();
    private final Locks locks;
    private final RewardStockTransactionService transactions;
    private final StockRepository repository;
    private final Database database;
    private final StockMetrics metrics;
    private final List<CommitListener> listeners;

    public RewardStockService(
            Locks locks,
            RewardStockTransactionService transactions,
            StockRepository repository,
            Database database,
            StockMetrics metrics,
            List<CommitListener> listeners) {
        this.locks = locks;
        this.transactions = transactions;
        this.repository = repository;
        this.database = database;
        this.metrics = metrics;
        this.listeners = listeners;
    }

    /** The result is refused at once if the database is known to be down. */
    <R> Submission<R> submission(Command<R> command, Actor actor) {
        Submission<R> submission = new Submission<>(command, actor, metrics);
        database.outage().ifPresent(submission::refuse);
        return submission;
    }

    int writersWanted(int cores) {
        return InFlightLimit.most(cores, database.distant());
    }

    int maxInFlight(int cores) {
        return inFlight.now(cores, database.distant());
    }

    /** Whatever follows a commit, callers' callbacks included, runs on {@code answers}. */
    Unanswered execute(List<Submission<?>> batch, Executor answers) {
        return execute(batch, locks.profile(), locks.row(), answers);
    }

    /** Runs a background job's commands in batches, in any profile. All of them are answered when it returns. */
    public <R> List<Submission<R>> executeJob(List<? extends Command<R>> commands) {
        List<Submission<R>> submissions = commands.stream()
                .map(command -> submission(command, Actor.SYSTEM))
                .toList();
        List<Submission<?>> left = List.copyOf(submissions);
        while (!left.isEmpty()) {
            Unanswered unanswered = execute(left, locks.job(), locks.job(), Runnable::run);
            unanswered.blocked().forEach(Submission::refuseAsLocked);
            left = unanswered.deferred();
        }
        return submissions;
    }

    private Unanswered execute(List<Submission<?>> submissions, StockLock lock, StockLock rowLock, Executor answers) {
        Set<Submission<?>> deferred = new LinkedHashSet<>();
        boolean largeAllowed = submissions.stream().allMatch(Submission::large);
        BatchRetry retry = new BatchRetry(database, metrics, (part, lostRaces, timeout) -> {
            List<Submission<?>> batch = selectBatch(part, largeAllowed, deferred);
            while (!batch.isEmpty()) {
                try {
                    List<Transition> committed =
                            commit(batch, lostRaces < ATTEMPTS_UNDER_OWN_LOCK ? lock : rowLock, lostRaces > 0, timeout);
                    metrics.batchDecided(batch.size());
                    List<Submission<?>> decided = new ArrayList<>(batch.size());
                    batch.forEach(submission -> (submission.decided() ? decided : deferred).add(submission));
                    answers.execute(() -> answer(decided, committed));
                    return;
                } catch (OverBudgetException over) {
                    over.submissions().forEach(Submission::markLarge);
                    deferred.addAll(over.submissions());
                    batch = batch.stream()
                            .filter(submission -> !deferred.contains(submission))
                            .toList();
                }
            }
        });
        List<Submission<?>> edits = new ArrayList<>();
        List<Submission<?>> sales = new ArrayList<>();
        submissions.forEach(submission -> (submission.editsTerms() ? edits : sales).add(submission));
        List<Submission<?>> blocked = retry.run(List.of(edits, sales));
        blocked.forEach(deferred::remove);
        return new Unanswered(blocked, List.copyOf(deferred));
    }

    /** Finds the rewards of each stored reservation, and defers the commands that do not fit into this transaction. */
    private List<Submission<?>> selectBatch(
            List<Submission<?>> submissions, boolean largeAllowed, Set<Submission<?>> deferred) {
        List<UUID> fundingIds = new ArrayList<>();
        submissions.forEach(submission -> fundingIds.addAll(submission.needs().wanting(Needs.Extra.REWARDS)));
        Map<UUID, StockRepository.ReservationOutline> stored = repository.outlines(fundingIds);
        List<Submission<?>> batch = new ArrayList<>(submissions.size());
        submissions.forEach(submission -> submission.learn(stored, repository));
        // Large commands never share a transaction with ordinary ones, and go after them.
        boolean large = largeAllowed && submissions.stream().allMatch(Submission::large);
        int work = 0;
        for (Submission<?> submission : submissions) {
            if (deferred.contains(submission)
                    || submission.large() != large
                    || (submission.work() > LIGHT && work >= WORK_A_TRANSACTION)) {
                deferred.add(submission);
            } else {
                batch.add(submission);
                work += submission.work() > LIGHT ? submission.work() : 0;
            }
        }
        return batch;
    }

    private List<Transition> commit(
            List<Submission<?>> batch, StockLock lock, boolean lostRace, @Nullable Duration timeout) {
        SortedSet<UUID> rewardIds = new TreeSet<>(StockLock.ORDER);
        batch.forEach(submission -> rewardIds.addAll(submission.needs().rewards()));
        SaleTransactions sales = locks.sales();
        if (sales == null || batch.get(0).editsTerms() || batch.get(0).large()) {
            return lockAndCommit(rewardIds, batch, lock, timeout);
        }
        return sales.run(
                rewardIds,
                lostRace
                        || batch.stream()
                                .anyMatch(submission -> submission.needs().needsLock()),
                nanos -> {
                    metrics.lockWaited(nanos);
                    inFlight.lockWaited(nanos);
                },
                rewards -> transactions.decide(rewards, rewardIds, batch, timeout));
    }

    private List<Transition> lockAndCommit(
            SortedSet<UUID> rewardIds, List<Submission<?>> batch, StockLock lock, @Nullable Duration timeout) {
        boolean large = batch.get(0).large();
        if (large) {
            awaitLargeTransaction(lock.equals(locks.job()) ? LARGE_WAIT_OF_JOB : LARGE_WAIT_OF_REQUEST);
        }
        try {
            long waitingSince = System.nanoTime();
            return lock.withLock(rewardIds, () -> {
                metrics.lockWaited(System.nanoTime() - waitingSince);
                return transactions.decide(rewardIds, batch, timeout);
            });

        } finally {
            largeTransaction.release(large ? 1 : 0);
        }
    }

    private void awaitLargeTransaction(Duration wait) {
        try {
            if (!largeTransaction.tryAcquire(wait.toMillis(), MILLISECONDS)) {
                throw new RefusalException(Code.OVERLOADED.because(
                        "Another command that loads large halls or many options is still running"));
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new RefusalException(
                    Code.STOCK_LOCK_INTERRUPTED.because("The wait for another large command was interrupted"));
        }
    }

    private void answer(List<Submission<?>> batch, List<Transition> committed) {
        for (CommitListener listener : listeners) {
            try {
                listener.committed(committed);
            } catch (RuntimeException failure) {
                log.warn("A step after the commit failed, which the sweeps make up for: {}", failure.toString());
            }
        }
        batch.forEach(Submission::committed);
    }
}
