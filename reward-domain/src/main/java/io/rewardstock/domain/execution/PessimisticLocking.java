package io.rewardstock.domain.execution;

import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockLock;
import java.util.function.Function;

/**
 * Locks first, and then reads the rewards as JPA entities. It serves the three classic profiles, and every profile's edits.
 *
 * @param profile for requests
 * @param row for a batch that keeps losing races, which it cannot do under the row lock
 * @param job the row lock with a short wait
 */
public record PessimisticLocking(StockLock profile, StockLock row, StockLock job, RewardRepository entities)
        implements LockingStrategy {
    private static final int ATTEMPTS_UNDER_OWN_LOCK = 2;

    @Override
    public <T> T run(Attempt attempt, Function<RewardRepository, T> transaction) {
        StockLock lock = attempt.ofJob() ? job : attempt.lostRaces() < ATTEMPTS_UNDER_OWN_LOCK ? profile : row;
        long waitingSince = System.nanoTime();
        return lock.withLock(attempt.rewardIds(), () -> {
            attempt.lockWaited().accept(System.nanoTime() - waitingSince);
            return transaction.apply(entities);
        });
    }
}
