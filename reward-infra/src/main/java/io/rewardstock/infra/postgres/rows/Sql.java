package io.rewardstock.infra.postgres.rows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;

/** Moves values in and out of SQL. Many rows travel as one array a column, which the statement unnests. That pads short arrays with nulls, so those at a column's end are not sent. */
public final class Sql {
    private Sql() {}

    public static String[] array(Collection<?> values) {
        return column(values, value -> value);
    }

    /** As text, for the statement to cast. */
    public static <T> String[] column(Collection<T> rows, Function<? super T, ? extends @Nullable Object> field) {
        List<@Nullable Object> values = values(rows, field);
        String[] column = new String[values.size()];
        Arrays.setAll(column, i -> Objects.toString(values.get(i), null));
        return column;
    }

    /** An array as text, for a cell of another array. */
    public static String literal(Collection<UUID> ids) {
        StringJoiner array = new StringJoiner(",", "{", "}");
        ids.forEach(id -> array.add(id.toString()));
        return array.toString();
    }

    public static Object ids(Collection<UUID> ids) {
        return ids(ids, id -> id);
    }

    public static <T> Object ids(Collection<T> rows, Function<? super T, @Nullable UUID> field) {
        return new BinaryArray<>(BinaryArray.ID, values(rows, field));
    }

    public static <T> Object times(Collection<T> rows, Function<? super T, @Nullable Instant> field) {
        return new BinaryArray<>(BinaryArray.TIME, values(rows, field));
    }

    public static <T> Integer[] integers(Collection<T> rows, Function<? super T, @Nullable Integer> field) {
        return Sql.<T, Integer>values(rows, field).toArray(new Integer[0]);
    }

    public static <T> long[] longs(Collection<T> rows, ToLongFunction<? super T> field) {
        return rows.stream().mapToLong(field).toArray();
    }

    private static <T, V> List<@Nullable V> values(
            Collection<T> rows, Function<? super T, ? extends @Nullable V> field) {
        List<@Nullable V> values = new ArrayList<>(rows.size());
        int length = 0;
        for (T row : rows) {
            V value = field.apply(row);
            values.add(value);
            length = value == null ? length : values.size();
        }
        return values.subList(0, length);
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

    /** Empty for null. */
    public static List<UUID> idList(ResultSet row, String column) throws SQLException {
        java.sql.Array ids = row.getArray(column);
        return ids == null ? List.of() : List.of((UUID[]) ids.getArray());
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return requireNonNull(instantOrNull(row, column));
    }

    public static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** SQL for a number that rises whenever the reward of this alias changes, or a pool that it may draw on. */
    public static String stockVersion(String reward) {
        return "(%1$s.version + case when not %1$s.uses_pools then 0 else (select coalesce(sum(version), 0) from pool where project_id = %1$s.project_id) end)"
                .formatted(reward);
    }

    /** Runs a query whose rows are each a key and its value. */
    public static <K, V> Map<K, V> map(
            JdbcTemplate jdbc, String query, RowMapper<Map.Entry<K, V>> entry, Object... values) {
        return jdbc.query(query, entry, values).stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
