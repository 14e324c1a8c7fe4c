package io.rewardstock.infra.postgres.connection;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Settings;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.stereotype.Component;

/** Connections outside the pool, for work that must not wait behind a rush or may outlast the pool's timeouts. */
@Component
public class DirectConnections {
    /** It is no query, since a standby refuses every one while the default is serializable. */
    static final String ISOLATION = "set default_transaction_isolation = 'read committed'";

    /** PgBouncer has one state for a server that is away and for mistakes such as these. */
    private static final Pattern POOLER_REFUSES = Pattern.compile(
            "no such (database|user)|unsupported startup parameter|authentication failed|login rejected|config error");

    /** {@code transaction_timeout} exists from PostgreSQL 17. */
    private static final String SESSION = ISOLATION + """
            ; select set_config(name, value, false)
        from (values ('statement_timeout', '%d'), ('transaction_timeout', '0')) wanted (name, value)
        where current_setting(name, true) is not null""";

    private final HikariDataSource pool;

    DirectConnections(DataSource dataSource, Settings settings) throws SQLException, InterruptedException {
        pool = dataSource.unwrap(HikariDataSource.class);
        awaitDatabase(settings.databaseWait());
    }

    /** The timeout replaces any that the URL or the server sets. With zero it waits for ever. */
    public DataSource withTimeout(Duration timeout) {
        return to(pool.getJdbcUrl(), null, null, timeout, SESSION.formatted(timeout.toMillis()));
    }

    /** With no user, the pool's. */
    DataSource to(String url, @Nullable String username, @Nullable String password, Duration timeout, String setUp) {
        DriverManagerDataSource direct = new DriverManagerDataSource(url);
        direct.setUsername(username == null ? pool.getUsername() : username);
        direct.setPassword(username == null && password == null ? pool.getPassword() : password);
        direct.setSchema(pool.getSchema());
        Properties driver = new Properties();
        driver.putAll(pool.getDataSourceProperties());
        driver.setProperty("socketTimeout", Long.toString(timeout.toSeconds()));
        direct.setConnectionProperties(driver);
        return new DelegatingDataSource(direct) {
            @Override
            public Connection getConnection() throws SQLException {
                Connection connection = super.getConnection();
                try (Statement statement = connection.createStatement()) {
                    // The driver prefers a socketTimeout in the URL to the property above.
                    connection.setNetworkTimeout(Runnable::run, (int) timeout.toMillis());
                    statement.execute(setUp);
                    return connection;
                } catch (SQLException failure) {
                    connection.close();
                    throw failure;
                }
            }
        };
    }

    /** For a long search among one project's rows, which must not turn into a walk through everyone's. */
    public DataSource onIndexes(Duration timeout) {
        return to(
                pool.getJdbcUrl(),
                null,
                null,
                timeout,
                SESSION.formatted(timeout.toMillis())
                        + "; set enable_seqscan = off; set jit = off; set max_parallel_workers_per_gather = 0; set work_mem = '32MB'");
    }

    /** After an outage the pooled connections may be dead without knowing it. */
    void renewPool() {
        HikariPoolMXBean running = pool.getHikariPoolMXBean();
        if (running != null) {
            running.softEvictConnections();
        }
    }

    private void awaitDatabase(Duration timeout) throws InterruptedException {
        Availability database = new Availability("PostgreSQL");
        long deadline = System.nanoTime() + timeout.toNanos();
        while (true) {
            try {
                // With no settings, which a pooler that is about to be refused would pass on to its other clients.
                DatabaseRequirements.check(to(pool.getJdbcUrl(), null, null, Duration.ofSeconds(5), ""));
                database.worked();
                return;
            } catch (SQLException failure) {
                boolean mayBeTemporary = Set.of("08001", "08006", "08P01", "57P03", "53300")
                                .contains(String.valueOf(failure.getSQLState()))
                        && !POOLER_REFUSES
                                .matcher(String.valueOf(failure.getMessage()))
                                .find();
                if (!mayBeTemporary || System.nanoTime() - deadline > 0) {
                    throw new CannotStartException("Cannot connect with spring.datasource.url, .username and .password"
                            + (mayBeTemporary ? " within reward.database-wait (" + timeout.toSeconds() + " s): " : ": ")
                            + failure.getMessage());
                }
                database.failed(failure);
                Thread.sleep(500);
            }
        }
    }
}
