package io.rewardstock.infra.postgres.billing;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Turns rows of events into events, with their billing entries. */
@Component
public class EventEntries {
    private static final String ENTRIES = """
            select batch_id, n, %s from unnest(?::bigint[], ?::integer[]) step (step_batch_id, step_n),
                 lateral (select * from billing_entry where batch_id = step_batch_id and n = step_n offset 0) e,
                 lateral (select currency from project where id = e.project_id offset 0) p
            where e.project_id = any(coalesce(?::uuid[], array[e.project_id])) order by k""".formatted(EntryRow.COLUMNS);

    private record Key(long batchId, int n) {}

    private final JdbcTemplate jdbc;
    private final String defaultCurrency;

    EventEntries(JdbcTemplate jdbc, Settings settings) {
        this.jdbc = jdbc;
        this.defaultCurrency = settings.pages().currency();
    }

    /** @param result makes a result of a row that was found and its event */
    public <F, T> List<T> addTo(
            ProjectScope scope, List<F> found, Function<F, EventRow> rowOf, BiFunction<F, EventFeed.Event, T> result) {
        Map<Key, List<BilledEntry>> entries = entries(
                scope,
                found.stream()
                        .map(rowOf)
                        .filter(row -> row.status() == Status.CONFIRMED || row.status() == Status.RESTORED)
                        .toList());
        return found.stream()
                .map(each -> {
                    EventRow row = rowOf.apply(each);
                    return result.apply(
                            each, row.with(entries.getOrDefault(new Key(row.batchId(), row.n()), List.of())));
                })
                .toList();
    }

    private Map<Key, List<BilledEntry>> entries(ProjectScope scope, List<EventRow> rows) {
        Map<Key, List<BilledEntry>> entries = new HashMap<>();
        if (!rows.isEmpty()) {
            jdbc.query(
                    ENTRIES,
                    row -> {
                        entries.computeIfAbsent(
                                        new Key(row.getLong("batch_id"), row.getInt("n")), key -> new ArrayList<>())
                                .add(EntryRow.read(row, defaultCurrency));
                    },
                    Sql.longs(rows, EventRow::batchId),
                    Sql.integers(rows, EventRow::n),
                    ProjectRows.projectIds(scope));
        }
        return entries;
    }
}
