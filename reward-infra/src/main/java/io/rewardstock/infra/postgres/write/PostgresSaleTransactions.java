package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.execution.RewardRepository;
import io.rewardstock.domain.execution.SaleTransactions;
import io.rewardstock.infra.settings.Profile;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

@Component
final class PostgresSaleTransactions implements SaleTransactions {
    private final TransactionTemplate transactions;
    private final JdbcTemplate jdbc;
    private final StalledRewards stalled;

    private final RewardHints hints = new RewardHints();

    PostgresSaleTransactions(TransactionTemplate transactions, JdbcTemplate jdbc, StalledRewards stalled) {
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.stalled = stalled;
    }

    @Override
    public <T> T run(
            SortedSet<UUID> rewardIds,
            boolean lock,
            LongConsumer lockWaited,
            Function<RewardRepository, T> transaction) {
        try {
            return stalled.unlessStalled(
                    rewardIds,
                    Profile.BATCHED.rowLockWait(),
                    () -> requireNonNull(transactions.execute(status -> transaction.apply(
                            new PipelinedRewardRepository(jdbc, rewardIds, lock, hints, lockWaited)))));
        } catch (PipelinedRewardRepository.LockNeededException firstMet) {
            return run(rewardIds, true, lockWaited, transaction);
        }
    }
}
