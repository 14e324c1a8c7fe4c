package io.rewardstock.domain.execution;

import io.rewardstock.domain.refusal.RefusalException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gets a batch through its failures: a lost race is run again, and anything else is narrowed down to its cause. */
final class Recovery {
    private static final int ATTEMPTS_UNDER_OWN_LOCK = 2;
    private static final int MAX_ATTEMPTS = 6;

    /** Short enough that the search for a slow command ends within its neighbours' deadline. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private static final Duration PATIENCE_WHILE_SEARCHING = Duration.ofMillis(200);

    /** One transaction, which answers its tickets or throws. */
    interface Attempt {
        /**
         * @param keepsLosing whether only the row lock will end its run of lost races
         * @param patience the longest that a statement may take, or null for the connection's own limit
         */
        void commit(List<Ticket<?>> batch, boolean keepsLosing, @Nullable Duration patience);
    }

    private record Part(List<Ticket<?>> tickets, @Nullable Duration patience) {}

    private final Database database;
    private final StockMetrics metrics;
    private final Attempt attempt;
    private final Deque<Part> parts = new ArrayDeque<>();
    private final List<Ticket<?>> blocked = new ArrayList<>();

    Recovery(Database database, StockMetrics metrics, Attempt attempt) {
        this.database = database;
        this.metrics = metrics;
        this.attempt = attempt;
    }

    /** Answers each ticket, except those that it returns, which could not get their locks. */
    List<Ticket<?>> run(List<List<Ticket<?>>> batches) {
        batches.forEach(batch -> parts.add(new Part(
                batch,
                batch.size() > 1 && !batch.get(0).editsTerms() && !batch.get(0).large() ? PATIENCE : null)));
        for (Part part = parts.poll(); part != null; part = parts.poll()) {
            List<Ticket<?>> open = part.tickets().stream()
                    .filter(ticket -> !ticket.answer().isDone())
                    .toList();
            RuntimeException failure = open.isEmpty() ? null : commit(open, part.patience());
            if (failure != null) {
                narrow(new Part(open, part.patience()), failure);
            }
        }
        return blocked;
    }

    private @Nullable RuntimeException commit(List<Ticket<?>> batch, @Nullable Duration patience) {
        for (int count = 1; ; count++) {
            try {
                attempt.commit(batch, count > ATTEMPTS_UNDER_OWN_LOCK, patience);
                return null;
            } catch (RuntimeException thrown) {
                RuntimeException failure = database.classify(thrown);
                if (!(failure instanceof LostRaceException) || count == MAX_ATTEMPTS) {
                    return failure;
                }
                metrics.fenceRetried();
            }
        }
    }

    private void narrow(Part part, RuntimeException failure) {
        List<Ticket<?>> batch = part.tickets();
        boolean alone = batch.size() == 1;
        if (failure instanceof LockTimeoutException timeout && (alone || waitsFor(batch, timeout.busyRewardIds()))) {
            setAside(part, timeout.busyRewardIds());
        } else if (failure instanceof RefusalException refused && !(failure instanceof TooSlowException)) {
            batch.forEach(ticket -> ticket.refuse(refused.refusal()));
        } else if (alone) {
            batch.get(0).fail(failure);
        } else {
            halve(part, failure);
        }
    }

    private static boolean waitsFor(List<Ticket<?>> batch, Set<UUID> busyRewardIds) {
        return batch.stream()
                .anyMatch(ticket -> !Collections.disjoint(ticket.needs().rewards(), busyRewardIds));
    }

    private void setAside(Part part, Set<UUID> busyRewardIds) {
        List<Ticket<?>> free = new ArrayList<>();
        for (Ticket<?> ticket : part.tickets()) {
            ticket.block(busyRewardIds);
            (part.tickets().size() == 1 || !ticket.blockedBy().isEmpty() ? blocked : free).add(ticket);
        }
        parts.addFirst(new Part(free, part.patience()));
    }

    private void halve(Part part, RuntimeException failure) {
        List<Ticket<?>> batch = part.tickets();
        metrics.batchSplit(batch.size(), failure);
        int middle = batch.size() / 2;
        boolean searching = failure instanceof TooSlowException && part.patience() != null;
        Duration patience = searching ? PATIENCE_WHILE_SEARCHING : part.patience();
        parts.addFirst(new Part(batch.subList(middle, batch.size()), patience));
        parts.addFirst(new Part(batch.subList(0, middle), patience));
    }
}
