package io.rewardstock.domain.command.projects;

import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Closes a project's rewards and stamps the ending on each. {@link Settle} then reaches its reservations. */
public record EndProject(
        UUID projectId,
        Ending.Outcome outcome,
        @Nullable Instant payBy,
        @Nullable Integer expectedRevision,
        boolean refundRedeemed)
        implements EditCommand<Ending> {

    public EndProject {
        if (refundRedeemed && outcome != Ending.Outcome.FAILED) {
            throw RefusalException.invalid("refundRedeemed", "goes only with FAILED");
        }
        if ((outcome == Ending.Outcome.FUNDED) == (payBy == null)) {
            throw RefusalException.invalid("payBy", payBy == null ? "is required for FUNDED" : "goes only with FUNDED");
        }
    }

    @Override
    public Needs needs() {
        return Needs.wholeProject(projectId);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Outcome<Ending> decide(WorkingSet set, Instant now) {
        Project project = set.projects().find(projectId);
        if (project == null) {
            return Refusal.projectNotFound(projectId).outcome();
        }
        Ending earlier = project.ending();
        boolean again = earlier != null && earlier.outcome() == outcome;
        if (earlier != null
                && again
                && Objects.equals(earlier.payBy(), payBy)
                && (earlier.refundRedeemed() || !refundRedeemed)) {
            return Outcome.of(earlier);
        }
        boolean laterPayBy =
                earlier != null && earlier.payBy() != null && payBy != null && payBy.isAfter(earlier.payBy());
        if (earlier != null && outcome != Ending.Outcome.FAILED && !laterPayBy) {
            return Code.PROJECT_ENDED.outcome(
                    "Project " + projectId + " ended as " + earlier.outcome() + " at " + earlier.endedAt());
        }
        Optional<Refusal> refusal = Refusal.first(
                () -> Refusal.checkRevision("project", project.revision(), expectedRevision),
                () -> payBy == null ? Optional.empty() : Hold.checkDeadline("payBy", payBy, now));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Ending ending = new Ending(outcome, payBy, earlier != null && again ? earlier.endedAt() : now, refundRedeemed);
        project.end(ending);
        for (Reward reward : set.rewardsOf(projectId)) {
            set.editOwnRow(reward, now, () -> {
                reward.stamp(ending);
                // A reward that was reopened for late pledges stays open.
                if (!laterPayBy) {
                    reward.close(now);
                }
            });
        }
        return Outcome.of(ending);
    }
}
