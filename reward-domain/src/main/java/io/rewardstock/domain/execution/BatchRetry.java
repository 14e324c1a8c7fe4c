package io.rewardstock.domain.execution;

import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.port.TooSlowException;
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

/**
 * Handles a batch's failures. After a lost race it runs the batch again. After any other failure it halves the batch
 * until the command at fault is alone.
 */
final class BatchRetry {

    private static final int MAX_ATTEMPTS = 6;

    /** Short enough that the search for a slow command ends within its neighbours' deadline. */
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private static final Duration TIMEOUT_WHILE_SEARCHING = Duration.ofMillis(200);

    /** One transaction, which answers its commands or throws. */
    interface Attempt {
        /**
         * @param lostRaces how often it has been rolled back because another transaction came first
         * @param timeout the longest that a statement may take, or null for the connection's own limit
         */
        void commit(List<Submission<?>> batch, int lostRaces, @Nullable Duration timeout);
    }

    private record Part(
            List<Submission<?>> submissions, @Nullable Duration timeout) {}

    private final Database database;
    private final StockMetrics metrics;
    private final Attempt attempt;
    private final Deque<Part> parts = new ArrayDeque<>();
    private final List<Submission<?>> blocked = new ArrayList<>();

    BatchRetry(Database database, StockMetrics metrics, Attempt attempt) {
        this.database = database;
        this.metrics = metrics;
        this.attempt = attempt;
    }

    /** Answers each command, except those that could not get their locks, which it returns. */
    List<Submission<?>> run(List<List<Submission<?>>> batches) {
        batches.forEach(batch -> parts.add(new Part(
                batch,
                batch.size() > 1 && !batch.get(0).editsTerms() && !batch.get(0).large() ? TIMEOUT : null)));
        for (Part part = parts.poll(); part != null; part = parts.poll()) {
            List<Submission<?>> open = part.submissions().stream()
                    .filter(submission -> !submission.answer().isDone())
                    .toList();
            RuntimeException failure = open.isEmpty() ? null : commit(open, part.timeout());
            if (failure != null) {
                narrow(new Part(open, part.timeout()), failure);
            }
        }
        return blocked;
    }

    private @Nullable RuntimeException commit(List<Submission<?>> batch, @Nullable Duration timeout) {
        for (int count = 1; ; count++) {
            try {
                attempt.commit(batch, count - 1, timeout);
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
        List<Submission<?>> batch = part.submissions();
        boolean alone = batch.size() == 1;
        if (failure instanceof LockTimeoutException timeout && (alone || waitsFor(batch, timeout.busyRewardIds()))) {
            setAside(part, timeout.busyRewardIds());
        } else if (failure instanceof RefusalException refused && !(failure instanceof TooSlowException)) {
            batch.forEach(submission -> submission.refuse(refused.refusal()));
        } else if (alone) {
            batch.get(0).fail(failure);
        } else {
            halve(part, failure);
        }
    }

    private static boolean waitsFor(List<Submission<?>> batch, Set<UUID> busyRewardIds) {
        return batch.stream()
                .anyMatch(submission -> !Collections.disjoint(submission.needs().rewards(), busyRewardIds));
    }

    private void setAside(Part part, Set<UUID> busyRewardIds) {
        List<Submission<?>> free = new ArrayList<>();
        for (Submission<?> submission : part.submissions()) {
            submission.block(busyRewardIds);
            (part.submissions().size() == 1 || !submission.blockedBy().isEmpty() ? blocked : free).add(submission);
        }
        parts.addFirst(new Part(free, part.timeout()));
    }

    private void halve(Part part, RuntimeException failure) {
        List<Submission<?>> batch = part.submissions();
        metrics.batchSplit(batch.size(), failure);
        int middle = batch.size() / 2;
        boolean searching = failure instanceof TooSlowException && part.timeout() != null;
        Duration timeout = searching ? TIMEOUT_WHILE_SEARCHING : part.timeout();
        parts.addFirst(new Part(batch.subList(middle, batch.size()), timeout));
        parts.addFirst(new Part(batch.subList(0, middle), timeout));
    }
}
