package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.port.StockLock;
import io.rewardstock.infra.settings.Profile;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The row lock, with one timeout for requests and another for background jobs. */
@Component
public class RowLocks {
    private static final Duration JOB_WAIT = Duration.ofMillis(500);

    private final StockLock forRequests;
    private final StockLock forJobs;

    RowLocks(
            TransactionTemplate transactions,
            EntityManager entities,
            JdbcTemplate jdbc,
            StalledRewards stalled,
            Profile profile) {
        forRequests = new RowStockLock(transactions, entities, stalled, profile.rowLockWait(), () -> {});
        forJobs = new RowStockLock(
                transactions,
                entities,
                stalled,
                JOB_WAIT,
                () -> jdbc.execute("set local lock_timeout = " + JOB_WAIT.toMillis()));
    }

    public StockLock forRequests() {
        return forRequests;
    }

    public StockLock forJobs() {
        return forJobs;
    }
}
