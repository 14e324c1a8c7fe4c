package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.stock.CounterChange;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.List;

/** The three tables that count held and sold units, in the order in which they are locked. */
enum CounterTable {
    /** A sale raises {@code version} and {@code sales} alike, so their difference rises with every other write. */
    REWARD("reward", "t.version - t.sales", ", version = t.version + 1, sales = t.sales + 1"),
    POOL("pool", "t.revision", ", version = t.version + 1"),

    /** An edit of an option is a write of its reward, whose guard covers it. */
    OPTION("reward_option", "0", "");

    /** @param guard what the table's guard was when the row was read */
    record Guarded(CounterChange change, long guard) {}

    private final String lockAndCheck;
    private final String add;

    CounterTable(String table, String guard, String raiseVersion) {
        // After waiting for a row, PostgreSQL checks the conditions again on its newest version.
        lockAndCheck = Pipeline.counted("""
                select 1
                from unnest(?::uuid[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[]) s (id, guard, held, sold, least_out, most_out)
                join %s t using (id)
                where %s = s.guard and t.held + t.sold between s.least_out and s.most_out and t.held + s.held >= 0 and t.sold + s.sold >= 0
                order by id for no key update of t""".formatted(table, guard));
        add = """
                update %s t set held = t.held + s.held, sold = t.sold + s.sold%s
                from unnest(?::uuid[], ?::bigint[], ?::bigint[]) s (id, held, sold) where t.id = s.id""".formatted(table, raiseVersion);
    }

    void lockAndCheck(Pipeline pipeline, List<Guarded> rows) {
        if (!rows.isEmpty()) {
            List<CounterChange> changes = rows.stream().map(Guarded::change).toList();
            pipeline.add(
                    lockAndCheck,
                    Sql.ids(changes, CounterChange::id),
                    Sql.longs(rows, Guarded::guard),
                    Sql.longs(changes, CounterChange::held),
                    Sql.longs(changes, CounterChange::sold),
                    Sql.longs(changes, CounterChange::leastOut),
                    Sql.longs(changes, CounterChange::mostOut),
                    rows.size());
        }
    }

    /** The rows must be locked, since the statement takes them in no set order. */
    void add(Pipeline pipeline, List<CounterChange> changes) {
        if (!changes.isEmpty()) {
            pipeline.add(
                    add,
                    Sql.ids(changes, CounterChange::id),
                    Sql.longs(changes, CounterChange::held),
                    Sql.longs(changes, CounterChange::sold));
        }
    }
}
