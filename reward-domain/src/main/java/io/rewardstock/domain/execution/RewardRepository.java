package io.rewardstock.domain.execution;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Writes;
import java.util.Collection;
import java.util.Optional;
import java.util.UUID;

public interface RewardRepository {

    Optional<Reward> findById(UUID rewardId);

    /** A guess, made before the reward is read, so that its buyers' purchases can be read along with it. A wrong one costs only time. */
    default boolean mayLimitBuyers(UUID rewardId) {
        return false;
    }

    /** Takes the row locks of rewards that were read without them. Those come before any pool's or project's. */
    void lockRows(Collection<Reward> read);

    /** Throws a {@link LockTimeoutException} when the row does not come free. */
    Optional<Pool> lockPool(UUID poolId);

    Optional<Project> lockProject(UUID projectId);

    /**
     * Writes the rewards, which raises the version of each one that changed, and makes sure that none of those read has
     * been changed by another transaction.
     */
    void fence(Collection<Reward> read, Writes writes);
}
