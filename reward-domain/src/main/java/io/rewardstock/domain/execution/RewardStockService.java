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

    /** The seats that one transaction takes on, beyond those of commands as light as {@link #LIGHT}. */
    private static final int WORK_A_TRANSACTION = 5_000;

    private static final int LIGHT = 10;

    private static final Duration LARGE_WAIT_OF_REQUEST = Duration.ofSeconds(3);
    private static final Duration LARGE_WAIT_OF_JOB = Duration.ofMillis(300);

    /**
     * The locks to take.
     *
     * @param profile for requests
     * @param row for a batch that keeps losing races, which it cannot do under the row lock
     * @param job the row lock with a short wait, for background jobs
     */
    public record Locks(StockLock profile, StockLock row, StockLock job) {}

    /** The tickets that were not answered: for want of a lock, or because the transaction had work enough. */
    record Unanswered(List<Ticket<?>> blocked, List<Ticket<?>> deferred) {}

    /** A large transaction may take half of a small heap. */
    private final Semaphore largeTransaction = new Semaphore(1, true);

    private final Locks locks;
    private final RewardStockTransactionService transactions;
    private final Ledger ledger;
    private final Database database;
    private final StockMetrics metrics;
    private final List<CommitListener> listeners;

    public RewardStockService(
            Locks locks,
            RewardStockTransactionService transactions,
            Ledger ledger,
            Database database,
            StockMetrics metrics,
            List<CommitListener> listeners) {
        this.locks = locks;
        this.transactions = transactions;
        this.ledger = ledger;
        this.database = database;
        this.metrics = metrics;
        this.listeners = listeners;
    }

    /** The ticket is already refused if the database is known to be down. */
    <R> Ticket<R> ticket(Command<R> command, Actor actor) {
        Ticket<R> ticket = new Ticket<>(command, actor, metrics);
        database.outage().ifPresent(ticket::refuse);
        return ticket;
    }

    /** Whatever follows a commit, callers' callbacks included, runs on {@code answers}. */
    Unanswered execute(List<Ticket<?>> batch, Executor answers) {
        return execute(batch, locks.profile(), locks.row(), answers);
    }

    /** Runs a background job's commands together, in any profile. All tickets come back answered. */
    public <R> List<Ticket<R>> executeJob(List<? extends Command<R>> commands) {
        List<Ticket<R>> tickets =
                commands.stream().map(command -> ticket(command, Actor.SYSTEM)).toList();
        List<Ticket<?>> left = List.copyOf(tickets);
        while (!left.isEmpty()) {
            Unanswered unanswered = execute(left, locks.job(), locks.job(), Runnable::run);
            unanswered.blocked().forEach(Ticket::refuseAsLocked);
            left = unanswered.deferred();
        }
        return tickets;
    }

    private Unanswered execute(List<Ticket<?>> tickets, StockLock lock, StockLock rowLock, Executor answers) {
        Set<Ticket<?>> deferred = new LinkedHashSet<>();
        boolean largeAllowed = tickets.stream().allMatch(Ticket::large);
        Recovery recovery = new Recovery(database, metrics, (part, keepsLosing, patience) -> {
            List<Ticket<?>> batch = takeOn(part, largeAllowed, deferred);
            while (!batch.isEmpty()) {
                try {
                    List<Transition> committed = lockAndCommit(batch, keepsLosing ? rowLock : lock, patience);
                    List<Ticket<?>> decided = new ArrayList<>(batch.size());
                    batch.forEach(ticket -> (ticket.decided() ? decided : deferred).add(ticket));
                    answers.execute(() -> answer(decided, committed));
                    return;
                } catch (OverBudgetException over) {
                    over.tickets().forEach(Ticket::markLarge);
                    deferred.addAll(over.tickets());
                    batch = batch.stream()
                            .filter(ticket -> !deferred.contains(ticket))
                            .toList();
                }
            }
        });
        List<Ticket<?>> edits = new ArrayList<>();
        List<Ticket<?>> sales = new ArrayList<>();
        tickets.forEach(ticket -> (ticket.editsTerms() ? edits : sales).add(ticket));
        List<Ticket<?>> blocked = recovery.run(List.of(edits, sales));
        blocked.forEach(deferred::remove);
        return new Unanswered(blocked, List.copyOf(deferred));
    }

    /** Learns what each stored reservation involves, and defers the heavy commands that one transaction has no room for. */
    private List<Ticket<?>> takeOn(List<Ticket<?>> tickets, boolean largeAllowed, Set<Ticket<?>> deferred) {
        List<UUID> fundingIds = new ArrayList<>();
        tickets.forEach(ticket -> fundingIds.addAll(ticket.needs().wanting(Needs.Extra.REWARDS)));
        Map<UUID, Ledger.Footprint> stored = ledger.footprints(fundingIds);
        List<Ticket<?>> batch = new ArrayList<>(tickets.size());
        tickets.forEach(ticket -> ticket.learn(stored, ledger));
        // Large commands never share a transaction with ordinary ones, and go after them.
        boolean large = largeAllowed && tickets.stream().allMatch(Ticket::large);
        int work = 0;
        for (Ticket<?> ticket : tickets) {
            if (deferred.contains(ticket)
                    || ticket.large() != large
                    || (ticket.work() > LIGHT && work >= WORK_A_TRANSACTION)) {
                deferred.add(ticket);
            } else {
                batch.add(ticket);
                work += ticket.work() > LIGHT ? ticket.work() : 0;
            }
        }
        return batch;
    }

    private List<Transition> lockAndCommit(List<Ticket<?>> batch, StockLock lock, @Nullable Duration patience) {
        SortedSet<UUID> rewardIds = new TreeSet<>(StockLock.ORDER);
        batch.forEach(ticket -> rewardIds.addAll(ticket.needs().rewards()));
        boolean large = batch.get(0).large();
        if (large) {
            awaitLargeTransaction(lock.equals(locks.job()) ? LARGE_WAIT_OF_JOB : LARGE_WAIT_OF_REQUEST);
        }
        try {
            long waitingSince = System.nanoTime();
            List<Transition> committed = lock.withLock(rewardIds, () -> {
                metrics.lockWaited(System.nanoTime() - waitingSince);
                return transactions.decide(rewardIds, batch, patience);
            });
            metrics.batchDecided(batch.size());
            return committed;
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

    private void answer(List<Ticket<?>> batch, List<Transition> committed) {
        for (CommitListener listener : listeners) {
            try {
                listener.committed(committed);
            } catch (RuntimeException failure) {
                log.warn("A step after the commit failed, which the sweeps make up for: {}", failure.toString());
            }
        }
        batch.forEach(Ticket::committed);
    }
}
