package io.rewardstock.infra.redis;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Supplier;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.client.RedisException;
import org.springframework.stereotype.Component;

/** The {@code redis} profile's lock: {@code tryLock(5, 3, SECONDS)}, transaction, commit, unlock. */
@Component
public class RedissonStockLock implements StockLock {
    private static final long WAIT_SECONDS = 5;
    private static final long LEASE_SECONDS = 3;

    private final RedissonClient redisson;
    private final RedisMonitor redis;

    RedissonStockLock(RedissonClient redisson, RedisMonitor redis) {
        this.redisson = redisson;
        this.redis = redis;
    }

    @Override
    public <T> T withLock(SortedSet<UUID> rewardIds, Supplier<T> transaction) {
        if (!redis.up()) {
            throw unavailable();
        }
        Deque<RLock> held = new ArrayDeque<>();
        try {
            long deadline = System.nanoTime() + SECONDS.toNanos(WAIT_SECONDS);
            for (UUID rewardId : rewardIds) {
                RLock lock = redisson.getLock("reward:stock:" + rewardId);
                if (!tryLock(lock, held.isEmpty(), deadline)) {
                    throw new LockTimeoutException(Set.of(rewardId));
                }
                held.push(lock);
            }
            // Commits before it returns. If the lease lapses meanwhile, the rewards' versions stop a stale write.
            return transaction.get();
        } finally {
            held.forEach(this::unlock);
        }
    }

    /** A cart's later locks get what is left of the first one's wait. */
    private boolean tryLock(RLock lock, boolean first, long deadline) {
        // Redisson notices an interrupt only if it has to wait.
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
        try {
            return first
                    ? lock.tryLock(WAIT_SECONDS, LEASE_SECONDS, SECONDS)
                    : lock.tryLock(
                            Math.max(0, deadline - System.nanoTime()), SECONDS.toNanos(LEASE_SECONDS), NANOSECONDS);
        } catch (InterruptedException interrupted) {
            throw interrupted();
        } catch (RedisException failure) {
            // Redisson wraps an interrupt that comes while a command is on its way, and sets the flag again.
            if (Thread.currentThread().isInterrupted()) {
                throw interrupted();
            }
            redis.failed(failure);
            throw unavailable();
        }
    }

    /** Never throws: the transaction may have committed, and its result must reach the caller. */
    private void unlock(RLock lock) {
        try {
            lock.unlock();
            // A tryLock that timed out may have been granted later. This thread then entered that lock a second time,
            // and each single unlock would renew its lease and keep everyone else out for good.
            while (redis.failedLately() && lock.getHoldCount() > 0) {
                lock.unlock();
            }
        } catch (IllegalMonitorStateException lapsed) {
            // The lease ended first, so there is nothing left to release.
        } catch (RuntimeException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                redis.failed(failure);
            }
        }
    }

    private static RefusalException interrupted() {
        Thread.currentThread().interrupt();
        return new RefusalException(
                Code.STOCK_LOCK_INTERRUPTED.because("The wait for the stock's lock was interrupted"));
    }

    private RefusalException unavailable() {
        return new RefusalException(Code.UNAVAILABLE.because("The redis profile locks in Redis, which is "
                + (redis.configured() ? "not answering" : "not configured; set spring.data.redis.host")));
    }
}
