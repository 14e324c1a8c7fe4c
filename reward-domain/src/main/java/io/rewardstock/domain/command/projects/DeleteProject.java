package io.rewardstock.domain.command.projects;

import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * Marks a finished project and its rewards as deleted. A background job then removes the rows.
 *
 * @param findings the result of searching its reservations. The search is too slow for a transaction, so it runs before, and
 *     the rewards' versions show whether anything has changed since
 */
public record DeleteProject(UUID projectId, Findings findings) implements EditCommand<UUID> {
    /**
     * @param shared those with stock that have another project's items too
     * @param unsettled those that an ending of the project or of a reward has yet to reach
     */
    public record Findings(Map<UUID, Long> rewardVersions, long queued, long shared, long unsettled) {}

    @Override
    public Needs needs() {
        return Needs.wholeProject(projectId);
    }

    @Override
    public Outcome<UUID> decide(WorkingSet set, Instant now) {
        Project project = set.projects().findEvenIfDeleted(projectId);
        if (project == null) {
            return Refusal.projectNotFound(projectId).outcome();
        }
        if (project.deleted()) {
            return Outcome.of(projectId);
        }
        List<Reward> rewards = set.rewardsOf(projectId);
        Optional<Refusal> refusal = Refusal.first(
                () -> Refusal.firstOf(rewards, reward -> checkOver(reward, now)),
                () -> inUse(
                        findings.unsettled() > 0,
                        "an ending has yet to reach " + findings.unsettled()
                                + " of its reservations; wait until its remaining is 0"),
                () -> inUse(findings.queued() > 0, findings.queued() + " of its reservations are still queued"),
                () -> inUse(
                        findings.shared() > 0,
                        findings.shared() + " of its reservations have stock of another project too"),
                () -> rewards.stream()
                                .allMatch(reward -> Objects.equals(
                                        reward.version(),
                                        findings.rewardVersions().get(reward.id())))
                        ? Optional.empty()
                        : Code.OVERLOADED.found("The project changed while its reservations were being checked"));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        project.delete(now);
        rewards.forEach(Reward::deleteWithProject);
        return Outcome.of(projectId);
    }

    private static Optional<Refusal> checkOver(Reward reward, Instant now) {
        return Refusal.first(
                () -> inUse(
                        !reward.deleted() && !reward.terms().closedAt(now), "reward " + reward.id() + " is not closed"),
                () -> inUse(
                        reward.counters().held() > 0,
                        "reward " + reward.id() + " has " + reward.counters().held() + " units pending"),
                () -> inUse(
                        reward.room().waiting() > 0,
                        "reward " + reward.id() + " has " + reward.room().waiting() + " waiting"));
    }

    private static Optional<Refusal> inUse(boolean is, String why) {
        return is ? Code.STOCK_IN_USE.found("Cannot delete the project: " + why) : Optional.empty();
    }
}
