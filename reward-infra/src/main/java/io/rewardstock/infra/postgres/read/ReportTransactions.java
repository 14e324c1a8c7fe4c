package io.rewardstock.infra.postgres.read;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.postgres.connection.DirectConnections;
import io.rewardstock.infra.postgres.connection.Replica;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/** Runs a report in one snapshot, on a connection of its own. */
@Component
class ReportTransactions {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    private final DirectConnections connections;
    private final Replica replica;
    private final Database database;
    private final Counter onReplica;
    private final Counter onPrimary;

    ReportTransactions(DirectConnections connections, Replica replica, Database database, MeterRegistry registry) {
        this.connections = connections;
        this.replica = replica;
        this.database = database;
        this.onReplica = registry.counter("reward.reports", "server", "replica");
        this.onPrimary = registry.counter("reward.reports", "server", "primary");
    }

    /** @param narrow whether it reads a few projects' rows, and so must keep to the indexes */
    <T> T ofPrimary(boolean narrow, Function<JdbcTemplate, T> report) {
        try {
            onPrimary.increment();
            return run(connections.withTimeout(TIMEOUT).getConnection(), narrow, report);
        } catch (SQLException failure) {
            throw database.classify(new UncategorizedSQLException("report", null, failure));
        }
    }

    /** What fails on the replica, as when its recovery cancels a query, runs again on the primary if it {@code canStartOver}. */
    <T> T ofReplica(boolean narrow, BooleanSupplier canStartOver, Function<JdbcTemplate, T> report) {
        Connection connection = replica.connect(TIMEOUT);
        if (connection != null) {
            try {
                T result = run(connection, narrow, report);
                onReplica.increment();
                return result;
            } catch (SQLException | DataAccessException failure) {
                replica.failed(failure);
                if (!canStartOver.getAsBoolean()) {
                    throw new RefusalException(
                            Code.UNAVAILABLE.because("The read replica did not complete the report"));
                }
            }
        }
        return ofPrimary(narrow, report);
    }

    /** The driver fetches a page at a time only inside a transaction. */
    private static <T> T run(Connection connection, boolean narrow, Function<JdbcTemplate, T> report)
            throws SQLException {
        try (connection) {
            connection.setAutoCommit(false);
            JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
            jdbc.execute(
                    "set transaction isolation level repeatable read, read only; set local statement_timeout = 0; set local jit = off; set local work_mem = '32MB'"
                            + (narrow
                                    ? "; set local enable_seqscan = off; set local max_parallel_workers_per_gather = 0"
                                    : ""));
            jdbc.setFetchSize(1_000);
            return report.apply(jdbc);
        }
    }
}
