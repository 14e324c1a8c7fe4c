package io.rewardstock.infra.postgres.connection;

import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Settings;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Runs Flyway on connections with no timeout, since a migration may take longer than any pooled statement. */
@Component
class Migrations implements FlywayConfigurationCustomizer, FlywayMigrationStrategy {
    /** No privilege, and no schema that the user may use. */
    private static final Set<String> NO_RIGHTS = Set.of("42501", "3F000");

    private static final String LOCK_TIMEOUT = "55P03";
    private static final int ATTEMPTS = 3;
    private static final Logger log = LoggerFactory.getLogger(Migrations.class);

    private final DirectConnections connections;
    private final BlockerMonitor blockers;
    private final Duration timeout;

    Migrations(DirectConnections connections, Settings settings) {
        this.timeout = settings.databaseWait();
        this.connections = connections;
        this.blockers = new BlockerMonitor(connections.withTimeout(Duration.ofSeconds(5)));
    }

    @Override
    public void customize(FluentConfiguration configuration) {
        // An index that is built concurrently would wait for ever for a transaction that held Flyway's lock.
        configuration
                .getConfigurationExtension(PostgreSQLConfigurationExtension.class)
                .setTransactionalLock(false);
        // A second node waits for as long as the first one's migrations take.
        configuration
                .dataSource(connections.withTimeout(Duration.ZERO))
                .lockRetryCount(-1)
                .callbacks(new MigrationLocks(timeout, blockers));
    }

    @Override
    public void migrate(Flyway flyway) {
        try (blockers) {
            migrateWithRetries(flyway);
        } catch (FlywayException failure) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
            if (timedOut(failure)) {
                throw new CannotStartException("A migration could not build its index within reward.database-wait ("
                        + timeout.toSeconds() + " s). It waited for " + blockers.lastBlocker()
                        + ". End that or let it finish, and start again.");
            }
            if ((cause instanceof SQLException refused && NO_RIGHTS.contains(String.valueOf(refused.getSQLState())))
                    || String.valueOf(cause.getMessage()).startsWith("Unable to determine current schema")) {
                throw new CannotStartException(
                        "spring.datasource.username may not create or alter the service's tables. "
                                + "Make that user the owner of the database, or grant it USAGE and CREATE on the schema. "
                                + String.valueOf(cause.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""));
            }
            throw failure;
        }
    }

    private void migrateWithRetries(Flyway flyway) {
        forgetFailedMigrations(flyway.getConfiguration());
        for (int attempt = 1; ; attempt++) {
            try {
                flyway.migrate();
                return;
            } catch (FlywayException failure) {
                // The row may also be another node's, whose build failed while this one waited.
                if (!forgetFailedMigrations(flyway.getConfiguration())
                        || timedOut(failure)
                        || NestedExceptionUtils.getMostSpecificCause(failure) instanceof CannotStartException
                        || attempt == ATTEMPTS) {
                    throw failure;
                }
                log.warn("A migration failed and is tried again: {}", Availability.describe(failure));
            }
        }
    }

    /**
     * Only a migration outside a transaction leaves a failed row, and each of those drops or goes on from what an earlier try left.
     * Flyway's own repair would also accept a released migration that had been edited.
     */
    private boolean forgetFailedMigrations(Configuration flyway) {
        JdbcTemplate jdbc = new JdbcTemplate(connections.withTimeout(Duration.ofSeconds(30)));
        String history = jdbc.queryForObject(
                "select to_regclass(quote_ident(coalesce(?, ?, current_schema())) || '.flyway_schema_history')::text",
                String.class,
                flyway.getDefaultSchema(),
                Stream.of(flyway.getSchemas()).findFirst().orElse(null));
        return history != null && jdbc.update("delete from " + history + " where not success") > 0;
    }

    private static boolean timedOut(FlywayException failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException cause
                && LOCK_TIMEOUT.equals(cause.getSQLState());
    }
}
