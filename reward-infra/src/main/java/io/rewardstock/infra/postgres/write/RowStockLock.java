package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.reward.Reward;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.transaction.support.TransactionTemplate;

/** Opens the transaction, and locks and loads the rewards' rows, which {@code findById} then finds in memory. */
final class RowStockLock implements StockLock {
    private final TransactionTemplate transactions;
    private final EntityManager entities;

    private final StalledRewards stalled;
    private final Duration wait;
    private final Runnable setWait;

    /** {@code setWait} runs in the transaction, where the connection's own lock timeout is not {@code wait} already. */
    RowStockLock(
            TransactionTemplate transactions,
            EntityManager entities,
            StalledRewards stalled,
            Duration wait,
            Runnable setWait) {
        this.transactions = transactions;
        this.entities = entities;

        this.stalled = stalled;
        this.wait = wait;
        this.setWait = setWait;
    }

    @Override
    public <T> T withLock(SortedSet<UUID> rewardIds, Supplier<T> transaction) {
        return stalled.unlessStalled(
                rewardIds,
                wait,
                () -> requireNonNull(transactions.execute(status -> {
                    setWait.run();
                    lockAndLoad(rewardIds);
                    return transaction.get();
                })));
    }

    private void lockAndLoad(SortedSet<UUID> rewardIds) {
        if (rewardIds.size() == 1) {
            entities.find(Reward.class, rewardIds.first(), LockModeType.PESSIMISTIC_WRITE);
        } else if (!rewardIds.isEmpty()) {
            entities.createQuery("select r from Reward r where r.id in :ids order by r.id", Reward.class)
                    .setParameter("ids", rewardIds)
                    .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                    .getResultList();
        }
    }
}
