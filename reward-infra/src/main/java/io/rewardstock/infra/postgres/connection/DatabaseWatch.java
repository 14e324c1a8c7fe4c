package io.rewardstock.infra.postgres.connection;

import io.rewardstock.domain.execution.Database;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.health.Repeater;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.stereotype.Component;

/** Asks the database the time on a connection of its own, and so knows whether it answers even when the pool is full. */
@Component
class DatabaseWatch implements Database, AutoCloseable {
    private static final Refusal DOWN = Code.UNAVAILABLE.because("PostgreSQL is not answering");

    private final DirectConnections connections;
    private final DatabaseClock clock;
    private final Availability availability = new Availability("PostgreSQL");
    private final FailureClassifier classifier = new FailureClassifier();
    private final Repeater repeater;
    private @Nullable Connection connection;

    DatabaseWatch(DirectConnections connections, DatabaseClock clock) {
        this.connections = connections;
        this.clock = clock;
        check();
        repeater = new Repeater("database watch", Duration.ofMillis(250), this::check);
    }

    @Override
    public Optional<Refusal> outage() {
        return availability.up() ? Optional.empty() : Optional.of(DOWN);
    }

    @Override
    public RuntimeException classify(RuntimeException failure) {
        return classifier.classify(failure);
    }

    private void check() {
        boolean fresh = connection == null;
        try {
            if (connection == null) {
                connection = connections.withTimeout(Duration.ofSeconds(2)).getConnection();
            }
            ask(connection);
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
        try (Statement statement = open.createStatement();
                ResultSet row = statement.executeQuery(
                        "select clock_timestamp(), current_setting('transaction_read_only')::boolean")) {
            row.next();
            clock.observe(askedAt, row.getObject(1, OffsetDateTime.class).toInstant(), Instant.now());
            if (row.getBoolean(2)) {
                throw new SQLException("the server is read-only, as a standby is");
            }
        }
    }

    @Override
    public void close() {
        repeater.close();
        JdbcUtils.closeConnection(connection);
    }
}
