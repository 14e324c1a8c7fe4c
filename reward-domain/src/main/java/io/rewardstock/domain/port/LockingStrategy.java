package io.rewardstock.domain.port;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.reward.Reward;
import java.util.Map;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** How a batch keeps other transactions off its rewards. It may begin the transaction, and otherwise {@code decide} does. */
public interface LockingStrategy {
    /**
     * @param ofJob whether it is a background job's, which waits less long than a request
     * @param lostRaces how often it has been rolled back because another transaction came first
     * @param needsLock whether it must lock before it reads, whatever its rewards are
     * @param maxOptions with more options than this it will not be decided, so they need not be read
     * @param lockWaited is told how many nanoseconds it took to get the locks
     */
    record Attempt(
            SortedSet<UUID> rewardIds,
            boolean ofJob,
            int lostRaces,
            boolean needsLock,
            int maxOptions,
            LongConsumer lockWaited) {}

    /** Throws a {@link LockTimeoutException} if a lock does not come free, and a {@link LostRaceException} if the batch is to be decided again. */
    <T> T run(Attempt attempt, Function<RewardRepository, T> transaction);

    /** Whether a reward's sales must lock before they read. A pool's purchase limit is a sum over several rewards, with no row to guard. */
    static boolean needsLock(Reward reward, Map<UUID, Pool> pools) {
        return reward.salesDependOnOrder()
                || reward.terms().draws().list().stream()
                        .map(draw -> pools.get(draw.poolId()))
                        .anyMatch(pool -> pool != null && pool.limitsBuyers());
    }
}
