package io.rewardstock.domain.execution;

import io.rewardstock.domain.reward.Reward;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

public interface RewardRepository {

    /** A plain read that takes no lock. */
    Optional<Reward> findById(UUID rewardId);

    /**
     * Writes the rewards, which raises the version of each one that changed, and makes sure that none of those read has
     * been changed by another transaction.
     */
    void fence(Collection<Reward> read, List<Reward> created);
}
