package io.rewardstock.infra.postgres.connection;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.settings.ReplicaSettings;
import io.rewardstock.infra.settings.Settings;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.stereotype.Component;

/** A streaming replica for reports, if one is set. Nothing that decides a sale reads it. */
@Component
public class Replica {
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(2);
    private static final String PRIMARY =
            "select pg_current_wal_flush_lsn()::text, clock_timestamp(), system_identifier from pg_control_system()";

    /** One that has all that the primary has is level, however long ago the last write was. */
    private static final String TROUBLE = """
            select case when not pg_is_in_recovery() or system_identifier <> ? then 'it is not a standby of this database'
                        when pg_last_wal_replay_lsn() >= ?::pg_lsn or pg_last_xact_replay_timestamp() >= ? then null
                        else 'it is behind by more than reward.read-replica.max-lag' end
            from pg_control_system()""";

    private final @Nullable DataSource source;
    private final JdbcTemplate primary;
    private final Duration maxLag;
    private final Availability availability = new Availability("The read replica");
    private volatile long tryAgainAtNanos = System.nanoTime();

    Replica(DirectConnections connections, JdbcTemplate primary, Settings settings, MeterRegistry registry) {
        ReplicaSettings replica = settings.readReplica();
        this.source = replica.url() == null
                ? null
                : connections.to(
                        replica.url(),
                        replica.username(),
                        replica.password(),
                        Duration.ofSeconds(2),
                        DirectConnections.ISOLATION);
        this.primary = primary;
        this.maxLag = replica.maxLag();
        if (source != null) {
            Gauge.builder("reward.replica.up", () -> availability.up() ? 1 : 0)
                    .description("Whether reports run on the read replica")
                    .register(registry);
        }
    }

    public boolean configured() {
        return source != null;
    }

    public boolean up() {
        return availability.up();
    }

    /** Null while it is away or too far behind. */
    public @Nullable Connection connect(Duration timeout) {
        if (source == null || System.nanoTime() - tryAgainAtNanos < 0) {
            return null;
        }
        Connection connection = null;
        try {
            // Some hosts refuse these functions, and reports then run on the primary.
            Object[] level = primary.queryForObject(PRIMARY, (row, n) -> new Object[] {
                row.getLong(3),
                row.getString(1),
                row.getObject(2, OffsetDateTime.class).minus(maxLag)
            });

            connection = source.getConnection();
            String trouble = new JdbcTemplate(new SingleConnectionDataSource(connection, true))
                    .queryForObject(TROUBLE, String.class, level);
            if (trouble == null) {
                connection.setNetworkTimeout(Runnable::run, (int) timeout.toMillis());
                availability.worked();
                return connection;
            }
            availability.failed(trouble);
        } catch (SQLException | DataAccessException failure) {
            failed(failure);
        }
        JdbcUtils.closeConnection(connection);
        return null;
    }

    public void failed(Exception failure) {
        tryAgainAtNanos = System.nanoTime() + PAUSE_AFTER_FAILURE.toNanos();
        availability.failed(failure);
    }

    /** So that health is true while nobody asks for a report. */
    public void check() {
        JdbcUtils.closeConnection(connect(Duration.ZERO));
    }
}
