package io.rewardstock.infra.postgres.connection;

import io.rewardstock.infra.settings.CannotStartException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** What the database must be before anything is written to it. Each failure stops start-up with what to change. */
final class DatabaseRequirements {
    private static final int POOLER_PROBES = 3;

    private DatabaseRequirements() {}

    static void check(DataSource source) throws SQLException {
        try (Connection connection = source.getConnection()) {
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < 15) {
                throw new CannotStartException(
                        "spring.datasource.url leads to PostgreSQL " + version + "; 15 or later is needed.");
            }
            String encoding = ask(connection, "show server_encoding");
            if (!encoding.equals("UTF8")) {
                throw new CannotStartException("spring.datasource.url leads to a database whose encoding is " + encoding
                        + ", which cannot store every name. Use one that was created with ENCODING 'UTF8'.");
            }
            if (sharesSessions(connection, source)) {
                throw new CannotStartException(
                        "spring.datasource.url leads to a connection pooler in transaction or statement mode, where settings and temporary tables "
                                + "pass between clients and writes can be lost. Connect to PostgreSQL directly, or put the pooler in session mode.");
            }
        }
    }

    /**
     * A second client keeps a server process busy. A pooler that shares sessions either gives it the process that the first client
     * has just used, or gives the first client another one next.
     */
    private static boolean sharesSessions(Connection first, DataSource source) throws SQLException {
        String process = ask(first, "select pg_backend_pid()");
        try (Connection second = source.getConnection();
                Statement transaction = second.createStatement()) {
            for (int probe = 0; probe < POOLER_PROBES; probe++) {
                try {
                    transaction.execute("begin");
                } catch (SQLException refused) {
                    if (String.valueOf(refused.getMessage()).contains("statement pooling")) {
                        return true;
                    }
                    throw refused;
                }
                if (process.equals(ask(second, "select pg_backend_pid()"))
                        || !process.equals(ask(first, "select pg_backend_pid()"))) {
                    return true;
                }
                transaction.execute("rollback");
            }
        }
        return false;
    }

    private static String ask(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
