package io.rewardstock.infra.postgres.connection;

import java.time.Duration;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.stereotype.Component;

/** A migration may rightly run for longer than any pooled statement. */
@Component
class Migrations implements FlywayConfigurationCustomizer {
    private final DirectConnections connections;

    Migrations(DirectConnections connections) {
        this.connections = connections;
    }

    @Override
    public void customize(FluentConfiguration configuration) {
        configuration.dataSource(connections.withTimeout(Duration.ZERO));
    }
}
