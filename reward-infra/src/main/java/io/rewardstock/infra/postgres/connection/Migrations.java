package io.rewardstock.infra.postgres.connection;

import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Settings;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/** A migration may rightly run for longer than any pooled statement. */
@Component
class Migrations implements FlywayConfigurationCustomizer, FlywayMigrationStrategy {
    /** No privilege, and no schema that the user may use. */
    private static final Set<String> NO_RIGHTS = Set.of("42501", "3F000");

    private final DirectConnections connections;
    private final Duration patience;

    Migrations(DirectConnections connections, Settings settings) {
        this.patience = settings.databaseWait();
        this.connections = connections;
    }

    @Override
    public void customize(FluentConfiguration configuration) {
        // An index that is built concurrently would wait for ever for a transaction that held Flyway's lock.
        configuration
                .getConfigurationExtension(PostgreSQLConfigurationExtension.class)
                .setTransactionalLock(false);
        configuration.dataSource(connections.withTimeout(Duration.ZERO)).callbacks(new MigrationLocks(patience));
    }

    @Override
    public void migrate(Flyway flyway) {
        try {
            flyway.migrate();
        } catch (FlywayException failure) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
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
}
