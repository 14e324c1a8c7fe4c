package io.rewardstock.domain.execution;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.Room;
import java.util.Map;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * The default profile's transactions for commands that edit nothing. Each reads in one round trip, and writes and commits in a second.
 *
 * <p>Counted stock is read from one snapshot with no lock. The write locks the rewards and pools, and adds the batch's change to their
 * counters only if nothing but sales has happened to them and its {@link Preconditions} still hold. Otherwise it throws {@link LostRaceException}.
 */
public interface SaleTransactions {
    /** Options are not read for a batch whose rewards have more than this many, since it will not be decided. */
    int MAX_OPTIONS = 3_000;

    /**
     * @param lock whether to lock before reading. It does so anyway for a reward that {@link #needsLock}
     * @param lockWaited is told how many nanoseconds it took to get the locks
     */
    <T> T run(
            SortedSet<UUID> rewardIds,
            boolean lock,
            LongConsumer lockWaited,
            Function<RewardRepository, T> transaction);

    /**
     * Two sales of counted units come out the same in either order, but two picks of seats or two steps in a waiting room do not. A
     * pool's purchase limit is a sum over several rewards, with no row to guard.
     */
    static boolean needsLock(Reward reward, Map<UUID, Pool> pools) {
        Room room = reward.room();
        return reward.seated()
                || room.exists()
                || room.waiting() > 0
                || room.active() > 0
                || reward.terms().draws().list().stream()
                        .map(draw -> pools.get(draw.poolId()))
                        .anyMatch(pool -> pool != null && pool.terms().purchaseLimitPerPerson() != null);
    }
}
