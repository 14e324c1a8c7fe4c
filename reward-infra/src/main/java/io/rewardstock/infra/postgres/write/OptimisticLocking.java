package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.infra.postgres.connection.DatabaseClock;
import io.rewardstock.infra.settings.Profile;
import java.util.function.Function;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The default profile's sales. Each batch reads in one round trip, and writes and commits in a second.
 *
 * <p>Counted stock is read from one snapshot with no lock. The write locks the rewards and pools, and adds the batch's change to their
 * counters only if nothing but sales has happened to them and its {@code Preconditions} still hold. A batch that needs the lock, or has
 * lost a race, takes it with its reads instead.
 */
@Component
public final class OptimisticLocking implements LockingStrategy {
    private final TransactionTemplate transactions;
    private final JdbcTemplate jdbc;
    private final StalledRewards stalled;
    private final DatabaseClock clock;
    private final RewardHints hints = new RewardHints();

    OptimisticLocking(
            TransactionTemplate transactions, JdbcTemplate jdbc, StalledRewards stalled, DatabaseClock clock) {
        this.clock = clock;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.stalled = stalled;
    }

    @Override
    public <T> T run(Attempt attempt, Function<RewardRepository, T> transaction) {
        try {
            return run(attempt, attempt.needsLock() || attempt.lostRaces() > 0, transaction);
        } catch (PipelinedRewardRepository.LockNeededException firstMet) {
            return run(attempt, true, transaction);
        }
    }

    private <T> T run(Attempt attempt, boolean lock, Function<RewardRepository, T> transaction) {
        return stalled.unlessStalled(
                attempt.rewardIds(),
                Profile.BATCHED.rowLockWait(),
                () -> requireNonNull(transactions.execute(status ->
                        transaction.apply(new PipelinedRewardRepository(jdbc, clock, attempt, lock, hints)))));
    }
}
