package io.rewardstock.infra.postgres.write;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.postgres.connection.DatabaseClock;
import io.rewardstock.infra.postgres.connection.SchemaVersion;
import io.rewardstock.infra.postgres.rows.Sql;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PGBinaryObject;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;

/**
 * Statements that go to PostgreSQL together, in one round trip. The server runs them in order, each in a snapshot of its own,
 * and skips those after one that fails.
 */
final class Pipeline {

    /** PostgreSQL's serialization_failure, which says that the transaction is to be run again. */
    private static final String LOST_RACE = "40001";

    /**
     * The driver reads no result until it has sent everything. So once a large result is on its way, no more may follow than
     * the sockets' buffers take, or both sides would wait to write.
     */
    private static final int BYTES_AFTER_A_LARGE_RESULT = 64_000;

    private static final Duration CLOCK_ERROR = Duration.ofMillis(100);

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or handed out.
    private record Part(
            String sql, Object[] values, @Nullable RowCallbackHandler rows, boolean largeResult) {
        int bytesOfIds() {
            return Arrays.stream(values)
                    .mapToInt(value -> value instanceof PGBinaryObject ids ? ids.lengthInBytes() : 0)
                    .sum();
        }
    }

    private final JdbcTemplate jdbc;
    private List<Part> parts = new ArrayList<>();

    private final List<String> settings = new ArrayList<>();
    /** Until when a write that is on its way may still take its locks. */
    private long inDoubtUntilNanos = System.nanoTime();

    private Pipeline(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The current transaction's pipeline. Outside a transaction nothing would send it, so that throws. */
    static Pipeline next(JdbcTemplate jdbc) {
        if (TransactionSynchronizationManager.getResource(Pipeline.class) instanceof Pipeline begun) {
            return begun;
        }
        Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "A pipeline needs a transaction");
        Pipeline pipeline = new Pipeline(jdbc);
        TransactionSynchronizationManager.bindResource(Pipeline.class, pipeline);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                TransactionSynchronizationManager.unbindResource(Pipeline.class);
            }
        });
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
        parts.add(new Part(sql, values, null, false));
    }

    /** Adds a query that fails the transaction as a lost race if it finds a row. */
    void failIfAny(String query, Object... values) {
        add(
                "select raise_error('" + LOST_RACE
                        + "', 'Another transaction changed what this one had read') where exists (" + query + ")",
                values);
    }

    /** Fails the transaction unless the server gets here in time, by its own clock. Add it after the statements that take the locks. */
    void requireWithin(Duration timeLeft, DatabaseClock server) {
        inDoubtUntilNanos = System.nanoTime() + timeLeft.plus(CLOCK_ERROR).toNanos();
        add(
                "select raise_error('" + LOST_RACE
                        + "', 'A write reached the server too late') where clock_timestamp() > ?",
                Sql.time(server.instant().plus(timeLeft)));
    }

    /** Until the commit, also across {@link #commitAndBegin}. */
    void set(String setting) {
        settings.add(setting);
        add("set local " + setting);
    }

    /** Ends the transaction that has read, and begins one that sees what others have committed since. */
    void commitAndBegin() {
        add("commit");
        add("begin");
        settings.forEach(setting -> add("set local " + setting));
    }

    /** Reports how long the server has been in this transaction when it gets here. */
    void time(LongConsumer nanos) {
        parts.add(new Part(
                "select (1e9 * date_part('epoch', clock_timestamp() - now()))::bigint",
                new Object[0],
                row -> nanos.accept(row.getLong(1)),
                false));
    }

    /** The pipeline is sent when the first of its results is asked for. */
    <T> Supplier<T> ask(String sql, T found, RowCallbackHandler rows, Object... values) {
        List<Part> own = parts;
        own.add(new Part(sql, values, rows, true));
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
        try {
            send();
        } catch (DataAccessResourceFailureException connectionLost) {
            // The statements may still be on their way. The caller must not retry until the server would refuse them.
            while (inDoubtUntilNanos - System.nanoTime() > 0
                    && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(inDoubtUntilNanos - System.nanoTime());
            }
            throw connectionLost;
        }
    }

    private void send() {
        List<Part> all = List.copyOf(parts);
        parts.clear();
        parts = new ArrayList<>();
        List<Part> trip = new ArrayList<>();
        boolean afterLargeResult = false;
        int bytes = 0;
        for (Part part : all) {
            bytes += afterLargeResult ? part.bytesOfIds() : 0;
            if (bytes > BYTES_AFTER_A_LARGE_RESULT) {
                send(trip);
                trip.clear();
                afterLargeResult = false;
                bytes = 0;
            }
            trip.add(part);
            afterLargeResult |= part.largeResult();
        }
        send(trip);
    }

    private void send(List<Part> sent) {
        jdbc.execute(sent.stream().map(Part::sql).collect(joining(";\n")), (PreparedStatement statement) -> {
            int index = 1;
            for (Part part : sent) {
                for (Object value : part.values()) {
                    statement.setObject(index++, value);
                }
            }
            statement.execute();
            requireReplicated(statement.getWarnings());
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

    /** When a commit's wait for a synchronous standby is cancelled, PostgreSQL reports success with a warning. */
    private static void requireReplicated(@Nullable SQLWarning first) {
        for (SQLWarning warning = first; warning != null; warning = warning.getNextWarning()) {
            ServerErrorMessage message = warning instanceof PSQLWarning own ? own.getServerErrorMessage() : null;
            if (message != null && "SyncRepWaitForLSN".equals(message.getRoutine())) {
                throw new RefusalException(Code.UNAVAILABLE.because(
                        "The commit's wait for a synchronous standby was cancelled, so it may not survive a failover"));
            }
        }
    }
}
