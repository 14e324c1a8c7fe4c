package io.rewardstock.infra.postgres.write;

import static java.util.stream.Collectors.joining;

import io.rewardstock.infra.postgres.connection.SchemaVersion;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Statements that go to PostgreSQL together, in one round trip. The server runs them in order, each in a snapshot of its own,
 * and skips those after one that fails. Results are read only once all is sent, so a large one goes last.
 */
final class Pipeline {

    /** PostgreSQL's serialization_failure, which says that the transaction is to be run again. */
    private static final String LOST_RACE = "40001";

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or handed out.
    private record Part(
            String sql, Object[] values, @Nullable RowCallbackHandler rows) {}

    private final JdbcTemplate jdbc;
    private List<Part> parts = new ArrayList<>();

    private Pipeline(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The current transaction's pipeline. */
    static Pipeline next(JdbcTemplate jdbc) {
        if (TransactionSynchronizationManager.getResource(Pipeline.class) instanceof Pipeline begun) {
            return begun;
        }
        Pipeline pipeline = new Pipeline(jdbc);
        if (TransactionSynchronizationManager.isSynchronizationActive()) {
            TransactionSynchronizationManager.bindResource(Pipeline.class, pipeline);
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCompletion(int status) {
                    TransactionSynchronizationManager.unbindResource(Pipeline.class);
                }
            });
        }
        return pipeline;
    }

    /**
     * Wraps a statement so that it fails unless it returns the expected number of rows, which is one more parameter.
     * The commit behind it is then skipped.
     */
    static String counted(String statement) {
        return "with counted as (" + statement + ") select raise_error('" + LOST_RACE
                + "', 'A guarded write missed a row that another transaction had changed') from counted having count(*) <> ?";
    }

    void add(String sql, Object... values) {
        parts.add(new Part(sql, values, null));
    }

    /** The pipeline is sent when the first of its results is asked for. */
    <T> Supplier<T> ask(String sql, T found, RowCallbackHandler rows, Object... values) {
        List<Part> own = parts;
        own.add(new Part(sql, values, rows));
        return () -> {
            if (!own.isEmpty()) {
                send();
            }
            return found;
        };
    }

    /** The driver then finds the transaction over, and sends no commit of its own. */
    void commit() {
        add(SchemaVersion.CHECK);
        add("commit");
        send();
    }

    private void send() {
        List<Part> sent = List.copyOf(parts);
        parts.clear();
        parts = new ArrayList<>();
        jdbc.execute(sent.stream().map(Part::sql).collect(joining(";\n")), (PreparedStatement statement) -> {
            int index = 1;
            for (Part part : sent) {
                for (Object value : part.values()) {
                    statement.setObject(index++, value);
                }
            }
            statement.execute();
            for (Part part : sent) {
                if (part.rows() != null) {
                    try (ResultSet rows = statement.getResultSet()) {
                        while (rows.next()) {
                            part.rows().processRow(rows);
                        }
                    }
                }
                statement.getMoreResults();
            }
            return true;
        });
    }
}
