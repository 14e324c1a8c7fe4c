package io.rewardstock.api.support;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

public record TestDatabase(String url) {
    public List<String> settings() {
        return List.of("--spring.datasource.url=" + url, "--spring.datasource.username=postgres");
    }

    public JdbcTemplate sql() {
        DriverManagerDataSource source = new DriverManagerDataSource(url, "postgres", "");
        // Of two hosts, the driver would skip for 10 s one that was down, and try only the other.
        Properties driver = new Properties();
        driver.setProperty("hostRecheckSeconds", "0");
        source.setConnectionProperties(driver);
        return new JdbcTemplate(source);
    }

    /** Runs the statement in a transaction that stays open until the connection is closed. */
    public Connection leaveOpen(String statement) throws SQLException {
        Connection connection = DriverManager.getConnection(url, "postgres", "");
        connection.setAutoCommit(false);
        new JdbcTemplate(new SingleConnectionDataSource(connection, true)).execute(statement);
        return connection;
    }

    /** Every row as text, of each table whose name is like this. */
    public String dump(String tables) {
        return sql()
                .queryForList(
                        "select tablename from pg_tables where schemaname = 'public' and tablename like ? order by 1",
                        String.class,
                        tables)
                .stream()
                .flatMap(
                        table -> sql()
                                .queryForList(
                                        "select '" + table + " ' || t from " + table + " t order by 1", String.class)
                                .stream())
                .collect(joining("\n"));
    }

    /** From now on the whole server's commits wait for the standby of this name, or for none if it is empty. */
    public void requireStandby(String name) {
        sql().execute("alter system set synchronous_standby_names = '" + name + "'");
        sql().execute("select pg_reload_conf()");
        await().until(() -> name.equals(sql().queryForObject("show synchronous_standby_names", String.class)));
    }

    public void awaitLockWaiter() {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> sql().queryForObject(
                                "select count(*) > 0 from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()",
                                Boolean.class));
    }
}
