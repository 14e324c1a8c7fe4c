package io.rewardstock.api.support;

import static org.awaitility.Awaitility.await;

import io.rewardstock.infra.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The embedded PostgreSQL with its password check turned off, so that tests and their programs can connect as any user. */
public final class TestPostgres {
    private TestPostgres() {}

    public static EmbeddedDatabase start(Path home) {
        EmbeddedDatabase server = new EmbeddedDatabase(home);
        try {
            Files.writeString(
                    home.resolve("postgres/pg_hba.conf"),
                    "host all all 127.0.0.1/32 trust\nhost replication all 127.0.0.1/32 trust\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        new JdbcTemplate(new DriverManagerDataSource(server.getJdbcUrl(), "postgres", server.getPassword()))
                .execute("select pg_reload_conf()");
        await().pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .until(() -> new TestDatabase(server.getJdbcUrl()).sql().queryForObject("select true", Boolean.class));
        return server;
    }
}
