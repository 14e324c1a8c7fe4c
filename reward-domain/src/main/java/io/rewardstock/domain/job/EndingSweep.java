package io.rewardstock.domain.job;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Carries the endings of projects and rewards to their reservations. Safe to run on all nodes at once, and to stop at any point. */
public class EndingSweep {
    private static final int PAGE = 500;
    private static final Duration TURN = Duration.ofSeconds(1);

    /** Finding them costs about the same for one page as for many. */
    private static final int FOUND_AT_ONCE = 200_000;

    /** Finds the work, with no lock. */
    public interface Backlog {
        enum Kind {
            FUNDED,
            FAILED,
            CANCELLED
        }

        /** Of a reward if it is {@code CANCELLED}, and otherwise of a project. */
        record Unfinished(UUID id, Kind kind, @Nullable Instant payBy, boolean refundRedeemed) {
            public static Unfinished ofProject(UUID projectId, Ending ending) {
                return new Unfinished(
                        projectId, Kind.valueOf(ending.outcome().name()), ending.payBy(), ending.refundRedeemed());
            }

            public static Unfinished ofReward(UUID rewardId, boolean refundRedeemed) {
                return new Unfinished(rewardId, Kind.CANCELLED, null, refundRedeemed);
            }
        }

        /** Some of the reservations that the ending may still owe a step, and how many there are in all. */
        record Found(List<UUID> fundingIds, long total) {}

        List<Unfinished> unfinished();

        Found unsettled(Unfinished ending, int limit);

        /** For readers of an ending that is too large to count on the spot. */
        void noteRemaining(Unfinished ending, long remaining);

        /** The ending stays unfinished if it has changed since, as by a later {@code payBy}. */
        void finish(Unfinished ending);
    }

    /** One walk through what was found. */
    private static final class Pass {
        final Backlog.Found found;
        int done;
        boolean quiet = true;

        Pass(Backlog.Found found) {
            this.found = found;
        }

        boolean over() {
            return done == found.fundingIds().size();
        }
    }

    private final Backlog backlog;
    private final RewardStockService service;
    private final LongSupplier nanoTime;
    private final Map<Backlog.Unfinished, Pass> passes = new HashMap<>();
    private final Map<Backlog.Unfinished, JobPages> pages = new HashMap<>();

    public EndingSweep(Backlog backlog, RewardStockService service, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.backlog = backlog;
        this.service = service;
    }

    /** Gives each ending a turn. One is finished after a pass over all that is left finds nothing to do. */
    public synchronized void run() {
        List<Backlog.Unfinished> endings = backlog.unfinished();
        passes.keySet().retainAll(endings);
        pages.keySet().retainAll(endings);
        List<RuntimeException> failures = new ArrayList<>();
        for (Backlog.Unfinished ending : endings) {
            try {
                takeTurn(ending);
            } catch (RuntimeException failure) {
                failures.add(failure);
            }
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    private void takeTurn(Backlog.Unfinished ending) {
        JobPages own = pages.computeIfAbsent(ending, same -> new JobPages(service, nanoTime, PAGE));
        Pass pass = passes.computeIfAbsent(ending, same -> new Pass(backlog.unsettled(ending, FOUND_AT_ONCE)));
        long endsAtNanos = nanoTime.getAsLong() + TURN.toNanos();
        Optional<Refusal> failure = Optional.empty();
        while (!pass.over()
                && nanoTime.getAsLong() - endsAtNanos < 0
                && !Thread.currentThread().isInterrupted()) {
            Optional<Refusal> ofPage = settlePage(pass, own);
            failure = failure.or(() -> ofPage);
        }
        if (pass.over()) {
            passes.remove(ending);
        }
        if (pass.quiet && pass.done == pass.found.total()) {
            backlog.finish(ending);
        } else {
            backlog.noteRemaining(ending, pass.found.total() - pass.done);
        }
        failure.or(own::report).ifPresent(refusal -> {
            throw new JobFailedException(refusal);
        });
    }

    private static Optional<Refusal> settlePage(Pass pass, JobPages pages) {
        List<UUID> all = pass.found.fundingIds();
        List<UUID> page = new ArrayList<>(all.subList(pass.done, Math.min(all.size(), pass.done + pages.size())));
        int length = page.size();
        pass.quiet &= !page.removeAll(pages.setAside());
        Optional<Refusal> failure = Optional.empty();
        for (Submission<Boolean> submission : pages.run(page, Settle::new)) {
            pass.quiet &= submission.answer().join().equals(Outcome.of(false));
            failure = failure.or(submission.answer().join()::refused);
        }
        pass.done += length;
        return failure;
    }
}
