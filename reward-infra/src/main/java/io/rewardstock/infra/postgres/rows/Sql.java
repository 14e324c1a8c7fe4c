package io.rewardstock.infra.postgres.rows;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.execution.LostRaceException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves values in and out of SQL. Many rows travel as one text array a column, which the statement casts and unnests. */
public final class Sql {
    private Sql() {}

    public static String[] array(Collection<?> values) {
        return column(values, value -> value);
    }

    public static <T> String[] column(Collection<T> rows, Function<? super T, ? extends @Nullable Object> field) {
        String[] column = new String[rows.size()];
        int i = 0;
        for (T row : rows) {
            Object value = field.apply(row);
            if (value != null) {
                column[i] = value.toString();
            }
            i++;
        }
        return column;
    }

    public static OffsetDateTime time(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC);
    }

    public static UUID id(ResultSet row, String column) throws SQLException {
        return row.getObject(column, UUID.class);
    }

    public static @Nullable UUID idOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column, UUID.class);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return requireNonNull(instantOrNull(row, column));
    }

    public static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** A guarded write that misses a row has met another transaction's change. */
    public static void expectRows(int expected, int written, String what) {
        if (written != expected) {
            throw new LostRaceException("wrote " + written + " of " + expected + " " + what);
        }
    }
}
