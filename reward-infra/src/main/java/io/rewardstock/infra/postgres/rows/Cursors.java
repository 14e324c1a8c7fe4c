package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.refusal.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.jdbc.core.RowMapper;

/** A cursor is a few whole numbers and ids, joined by underscores. Callers treat it as opaque. */
public final class Cursors {
    /** In bytes of JSON, roughly. */
    public static final int PAGE_SIZE = 3_000_000;

    private Cursors() {}

    public static <T> T parse(String cursor, int parts, Function<String[], T> reader) {
        String[] fields = cursor.split("_", -1);
        try {
            if (fields.length <= parts) {
                return reader.apply(fields);
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException malformed) {
            throw invalid();
        }
        throw invalid();
    }

    /** Reads a cursor that is one rising number. No cursor stands before them all. */
    public static long position(@Nullable String cursor) {
        return cursor == null ? 0 : number(cursor);
    }

    public static long number(String field) {
        if (!field.matches("[0-9]{1,17}")) {
            throw invalid();
        }
        return Long.parseLong(field);
    }

    /**
     * Ends a query for a page, whose own limit is one higher than the page's, to learn whether there is a next one. Its
     * rows have a {@code size}, and the page ends early with the row that takes their sum past {@link #PAGE_SIZE}.
     */
    public static String sized(String query, String order) {
        return "select * from (select *,  count(*) over () as row_count,"
                + " sum(size) over earlier - size as size_before from (" + query
                + ") fetched window earlier as (order by "
                + order + ")) measured where size_before < " + PAGE_SIZE + " order by " + order;
    }

    /** Reads the result of a {@link #sized} query. */
    public static <T> ResultSetExtractor<Page<T>> page(int limit, RowMapper<T> mapper, Function<T, String> cursor) {
        return rows -> {
            List<T> items = new ArrayList<>();
            long fetched = 0;
            while (items.size() < limit && rows.next()) {
                fetched = rows.getLong("row_count");
                items.add(mapper.mapRow(rows, items.size()));
            }
            return new Page<>(items, fetched > items.size() ? cursor.apply(items.get(items.size() - 1)) : null);
        };
    }

    private static RefusalException invalid() {
        return RefusalException.invalid("after", "must be a cursor that this list gave as next");
    }
}
