package io.rewardstock.infra.postgres.connection;

import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.health.Availability;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Asks the database the time on a connection of its own, and so knows whether it answers even when the pool is full. */
@Component
@DependsOnDatabaseInitialization
public class DatabaseMonitor implements Database, AutoCloseable {
    /** More than the free space in the table's pages is likely to take. It is always rolled back. */
    private static final String TRIAL_WRITE = """
        insert into reservation (funding_id, user_id, created_at, status, revision, reward_ids, items)
        select gen_random_uuid(), gen_random_uuid(), now(), 'RESTORED', 1, '{}', '[]' from generate_series(1, 2000)""";

    private static final Refusal DOWN = Code.UNAVAILABLE.because("PostgreSQL is not answering");
    private static final Refusal OUTDATED = Code.UNAVAILABLE.because(SchemaVersion.TOO_NEW);

    /** It sees the connections of its own database user, on every node. */
    private static final String WAITING_COMMITS = """
            select count(*) from pg_stat_activity
            where wait_event = 'SyncRep' and datname = current_database() and state_change < clock_timestamp() - interval '1 s'""";

    /** A busy machine delays some checks, so the database is distant only after this many slow ones in a row. */
    private static final int SLOW_CHECKS = 4;

    private static final Duration NEARBY = Duration.ofMillis(1);

    private final DirectConnections connections;
    private final DatabaseClock clock;
    private final Availability availability = new Availability("PostgreSQL");
    private final Availability storage = new Availability("Writing to PostgreSQL");
    private final Availability standby = new Availability("The synchronous standby");
    private final FailureClassifier classifier = new FailureClassifier(storage::failed);
    private @Nullable Connection connection;
    private volatile boolean outdated;
    private volatile boolean distant;
    private int slowChecks;

    DatabaseMonitor(DirectConnections connections, DatabaseClock clock) {
        this.connections = connections;
        this.clock = clock;
        check();
    }

    @Override
    public Optional<Refusal> outage() {
        return availability.up() ? Optional.empty() : Optional.of(outdated ? OUTDATED : DOWN);
    }

    @Override
    public boolean distant() {
        return distant;
    }

    @Override
    public RuntimeException classify(RuntimeException failure) {
        return classifier.classify(failure);
    }

    /** False from a write that found the disk full until a trial write goes through. */
    public boolean writable() {
        return storage.up();
    }

    /** Whether commits have been waiting for a synchronous standby for over a second. */
    public boolean waitsForStandby() {
        return !standby.up();
    }

    /** A node that is not ready gets no traffic, so it must find out for itself that there is space again. */
    @Scheduled(fixedDelay = 2_000)
    public void tryWriting() {
        if (storage.up()) {
            return;
        }
        try (Connection trial = connections.withTimeout(Duration.ofSeconds(5)).getConnection();
                Statement statement = trial.createStatement()) {
            trial.setAutoCommit(false);
            statement.execute(TRIAL_WRITE);
            trial.rollback();
            storage.worked();
        } catch (SQLException failure) {
            storage.failed(failure);
        }
    }

    @Scheduled(fixedDelay = 250)
    synchronized void check() {
        boolean fresh = connection == null;
        try {
            if (connection == null) {
                connection = connections.withTimeout(Duration.ofSeconds(2)).getConnection();
            }
            ask(connection);
            countWaitingCommits(connection);
            availability.worked();
            if (fresh) {
                connections.renewPool();
            }
        } catch (SQLException failure) {
            JdbcUtils.closeConnection(connection);
            connection = null;
            // One lost connection is no outage; failing to make another is.
            if (fresh) {
                availability.failed(failure);
            } else {
                check();
            }
        }
    }

    private void ask(Connection open) throws SQLException {
        Instant askedAt = Instant.now();
        try (PreparedStatement statement = open.prepareStatement(
                        "select clock_timestamp(), current_setting('transaction_read_only')::boolean, "
                                + SchemaVersion.IS_NEWER);
                ResultSet row = statement.executeQuery()) {
            row.next();
            Instant answeredAt = Instant.now();
            clock.observe(askedAt, row.getObject(1, OffsetDateTime.class).toInstant(), answeredAt);
            slowChecks = answeredAt.isBefore(askedAt.plus(NEARBY)) ? 0 : Math.min(SLOW_CHECKS, slowChecks + 1);
            distant = slowChecks == SLOW_CHECKS;
            outdated = row.getBoolean(3);
            if (outdated) {
                throw new SQLException(SchemaVersion.TOO_NEW);
            }
            if (row.getBoolean(2)) {
                throw new SQLException("the server is read-only, as a standby is");
            }
        }
    }

    private void countWaitingCommits(Connection open) throws SQLException {
        try (PreparedStatement statement = open.prepareStatement(WAITING_COMMITS);
                ResultSet row = statement.executeQuery()) {
            row.next();
            if (row.getInt(1) > 0) {
                standby.failed(
                        row.getInt(1) + " commits are waiting for it. Do not cancel or terminate their connections");
            } else {
                standby.worked();
            }
        }
    }

    @Override
    public synchronized void close() {
        JdbcUtils.closeConnection(connection);
    }
}
