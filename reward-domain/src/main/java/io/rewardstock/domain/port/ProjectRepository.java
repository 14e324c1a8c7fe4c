package io.rewardstock.domain.port;

import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reward.Reward;
import java.util.Collection;
import java.util.Optional;
import java.util.UUID;

/** Only edits read projects. */
public interface ProjectRepository {
    /** Locks the project, after the rewards that the transaction has read. */
    Optional<Project> lockProject(UUID projectId, Collection<Reward> read);
}
