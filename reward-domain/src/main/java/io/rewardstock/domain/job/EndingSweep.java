package io.rewardstock.domain.job;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Ticket;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Carries projects' endings to their reservations. Safe to run on all nodes at once, and to stop at any point. */
public class EndingSweep {
    private static final int PAGE = 500;

    /** Finding them costs about the same for one page as for many. */
    private static final int FOUND_AT_ONCE = 20_000;

    /** Finds the work, with no lock. */
    public interface Backlog {
        record Unfinished(UUID projectId, Ending.Outcome outcome) {}

        List<Unfinished> unfinished();

        /** Reservations that the project's ending still owes a step. */
        List<UUID> unsettled(UUID projectId, int limit);

        /** Does nothing if the project has since ended another way. */
        void finish(Unfinished ending);
    }

    private final Backlog backlog;
    private final RewardStockService service;

    public EndingSweep(Backlog backlog, RewardStockService service) {
        this.backlog = backlog;
        this.service = service;
    }

    /** Takes each ending some way further. */
    public void run() {
        Optional<Refusal> failure = Optional.empty();
        for (Backlog.Unfinished ending : backlog.unfinished()) {
            List<UUID> fundingIds = backlog.unsettled(ending.projectId(), FOUND_AT_ONCE);
            if (fundingIds.isEmpty()) {
                backlog.finish(ending);
            }
            Optional<Refusal> refusal = settle(fundingIds);
            failure = failure.or(() -> refusal);
        }
        if (failure.isPresent()) {
            throw new JobFailedException(failure.get());
        }
    }

    private Optional<Refusal> settle(List<UUID> fundingIds) {
        Optional<Refusal> failure = Optional.empty();
        for (int from = 0; from < fundingIds.size() && !Thread.currentThread().isInterrupted(); from += PAGE) {
            List<UUID> page = fundingIds.subList(from, Math.min(fundingIds.size(), from + PAGE));
            for (Ticket<Boolean> ticket :
                    service.executeJob(page.stream().map(Settle::new).toList())) {
                failure = failure.or(ticket.answer().join()::refused);
            }
        }
        return failure;
    }
}
