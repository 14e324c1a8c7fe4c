package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;

/** Creates a reward only if its project is as its author saw it. A price that was typed in one currency is then never stored under another. */
public record CreateRewardAtRevision(CreateReward creation, int projectRevision)
        implements EditCommand<CreateReward.Result> {
    @Override
    public Needs needs() {
        return creation.needs();
    }

    @Override
    public int work() {
        return creation.work();
    }

    @Override
    public Class<?> kind() {
        return CreateReward.class;
    }

    @Override
    public Outcome<CreateReward.Result> decide(WorkingSet set, Instant now) {
        Project project = set.projects().find(creation.projectId());
        boolean repeat = set.catalog().rewardEvenIfDeleted(creation.rewardId()) != null;
        Optional<Refusal> refusal = project == null || repeat
                ? Optional.empty()
                : Refusal.checkRevision("project", project.revision(), projectRevision);
        return refusal.isPresent() ? refusal.get().outcome() : creation.decide(set, now);
    }
}
