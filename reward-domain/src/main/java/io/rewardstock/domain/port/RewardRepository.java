package io.rewardstock.domain.port;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Writes;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.UUID;

/** One transaction's rewards and pools. Each is either locked, or checked again by {@link #checkAndWrite}. */
public interface RewardRepository {
    Optional<Reward> findById(UUID rewardId);

    /** A guess, made before the reward is read, so that its buyers' purchases can be read along with it. A wrong one costs only time. */
    default boolean mayLimitBuyers(UUID rewardId) {
        return false;
    }

    /** If it locks the pool, it first locks the rewards that were {@code read}. It may throw a {@link LockTimeoutException}. */
    Optional<Pool> findPool(UUID poolId, Collection<Reward> read);

    /**
     * Makes sure that no other transaction has changed what the answers rest on, and writes the rewards and pools, which raises the
     * version of each one that changed. A failed check may show only at the commit.
     *
     * @param timeLeft how soon the server must have locked the rewards, if it has not yet. After that a caller may be told to retry, and a
     *     retry waits only for a writer that holds them
     */
    void checkAndWrite(Collection<Reward> read, Writes writes, Duration timeLeft);
}
