package io.rewardstock.domain.execution;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.loading.OverBudgetException;
import io.rewardstock.domain.loading.TransactionSize;
import io.rewardstock.domain.port.CommitListener;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.port.StockRepository;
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

    private static final Duration LARGE_WAIT_OF_REQUEST = Duration.ofSeconds(3);
    private static final Duration LARGE_WAIT_OF_JOB = Duration.ofMillis(300);

    /** The commands that were not answered: {@code blocked} by a lock, or {@code deferred} because the transaction was full. */
    public record Unanswered(List<Submission<?>> blocked, List<Submission<?>> deferred) {}

    private final Semaphore largeTransaction = new Semaphore(1, true);

    private final InFlightLimit inFlight = new InFlightLimit();
    private final LockingStrategy forSales;
    private final LockingStrategy forEdits;
    private final RewardStockTransactionService transactions;
    private final StockRepository repository;
    private final Database database;
    private final StockMetrics metrics;
    private final List<CommitListener> listeners;

    public RewardStockService(
            LockingStrategy forSales,
            LockingStrategy forEdits,
            RewardStockTransactionService transactions,
            StockRepository repository,
            Database database,
            StockMetrics metrics,
            List<CommitListener> listeners) {
        this.forSales = forSales;
        this.forEdits = forEdits;
        this.transactions = transactions;
        this.repository = repository;
        this.database = database;
        this.metrics = metrics;
        this.listeners = listeners;
    }

    /** The result is refused at once if the database is known to be down. */
    public <R> Submission<R> submission(Command<R> command, Actor actor) {
        Submission<R> submission = new Submission<>(command, actor, metrics);
        database.outage().ifPresent(submission::refuse);
        return submission;
    }

    public int writersWanted(int cores) {
        return InFlightLimit.most(cores, database.distant());
    }

    public int maxInFlight(int cores) {
        return inFlight.now(cores, database.distant());
    }

    /** Whatever follows a commit, callers' callbacks included, runs on {@code answers}. */
    public Unanswered execute(List<Submission<?>> batch, Executor answers) {
        return execute(batch, false, answers);
    }

    /** Runs a background job's commands in batches, in any profile. All of them are answered when it returns. */
    public <R> List<Submission<R>> executeJob(List<? extends Command<R>> commands) {
        List<Submission<R>> submissions = commands.stream()
                .map(command -> submission(command, Actor.SYSTEM))
                .toList();
        List<Submission<?>> left = List.copyOf(submissions);
        while (!left.isEmpty()) {
            Unanswered unanswered = execute(left, true, Runnable::run);
            unanswered.blocked().forEach(Submission::refuseAsLocked);
            left = unanswered.deferred();
        }
        return submissions;
    }

    private Unanswered execute(List<Submission<?>> submissions, boolean ofJob, Executor answers) {
        Set<Submission<?>> deferred = new LinkedHashSet<>();
        boolean largeAllowed = submissions.stream().allMatch(Submission::large);
        BatchRetry retry = new BatchRetry(database, metrics, (part, lostRaces, timeout) -> {
            List<Submission<?>> batch = selectBatch(part, largeAllowed, deferred);
            while (!batch.isEmpty()) {
                try {
                    List<Transition> committed = commit(batch, ofJob, lostRaces, timeout);
                    metrics.batchDecided(batch.size());
                    List<Submission<?>> decided = new ArrayList<>(batch.size());
                    batch.forEach(submission -> (submission.decided() ? decided : deferred).add(submission));
                    answers.execute(() -> answer(decided, committed));
                    return;
                } catch (OverBudgetException over) {
                    batch.stream()
                            .filter(submission -> over.needs().contains(submission.needs()))
                            .forEach(submission -> {
                                submission.markLarge();
                                deferred.add(submission);
                            });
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
            int more = TransactionSize.counted(submission.work());
            if (deferred.contains(submission)
                    || submission.large() != large
                    || (more > 0 && work >= TransactionSize.MAX_WORK)) {
                deferred.add(submission);
            } else {
                batch.add(submission);
                work += more;
            }
        }
        return batch;
    }

    private List<Transition> commit(
            List<Submission<?>> batch, boolean ofJob, int lostRaces, @Nullable Duration timeout) {
        SortedSet<UUID> rewardIds = new TreeSet<>(StockLock.ORDER);
        batch.forEach(submission -> rewardIds.addAll(submission.needs().rewards()));
        boolean edits = batch.get(0).editsTerms();
        boolean large = batch.get(0).large();
        LockingStrategy.Attempt attempt = new LockingStrategy.Attempt(
                rewardIds,
                ofJob,
                lostRaces,
                large
                        || batch.stream()
                                .anyMatch(submission -> submission.needs().needsLock()),
                batch.get(0).size().maxOptions(),
                nanos -> {
                    metrics.lockWaited(nanos);
                    if (!edits) {
                        inFlight.lockWaited(nanos);
                    }
                });
        if (large) {
            awaitLargeTransaction(ofJob ? LARGE_WAIT_OF_JOB : LARGE_WAIT_OF_REQUEST);
        }
        try {
            return (edits ? forEdits : forSales)
                    .run(attempt, rewards -> transactions.decide(rewards, rewardIds, batch, timeout));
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
