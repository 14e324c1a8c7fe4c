package io.rewardstock.infra.postgres.billing;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Turns rows of events into events, with their billing entries. */
@Component
public class EventEntries {
    private static final String ENTRIES = """
            select %s from unnest(?::bigint[], ?::integer[]) step (batch_id, n),
                lateral (select * from billing_entry where batch_id = step.batch_id and n = step.n offset 0) e,
                lateral (select currency from project where id = e.project_id offset 0) p
            where true %s order by k""";

    private record Key(long batchId, int n) {}

    private final JdbcTemplate jdbc;
    private final String defaultCurrency;

    EventEntries(JdbcTemplate jdbc, Settings settings) {
        this.jdbc = jdbc;
        this.defaultCurrency = settings.pages().currency();
    }

    /**
     * Runs a query for events. If it finds any whose history is still to be replayed, it replays those and runs the query again.
     *
     * @param result makes a result of a row that was found and its event
     */
    public <F, T> List<T> read(
            ProjectScope scope,
            Supplier<List<F>> query,
            Function<F, EventRow> rowOf,
            BiFunction<F, EventFeed.Event, T> result) {
        List<F> found = query.get();
        Set<UUID> old = found.stream()
                .map(rowOf)
                .filter(row -> row.status() == null)
                .map(EventRow::fundingId)
                .collect(toSet());
        if (!old.isEmpty()) {
            new HistoryReplay(jdbc).store(old);
            found = query.get();
        }
        Map<Key, List<BilledEntry>> entries = entries(
                scope,
                found.stream().map(rowOf).filter(EventRow::mayHaveEntries).toList());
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
                    ENTRIES.formatted(EntryRow.COLUMNS, ProjectRows.within(scope, "e.project_id")),
                    row -> {
                        entries.computeIfAbsent(
                                        new Key(row.getLong("batch_id"), row.getInt("n")), key -> new ArrayList<>())
                                .add(EntryRow.read(row, defaultCurrency));
                    },
                    Stream.concat(
                                    Stream.<Object>of(
                                            rows.stream()
                                                    .mapToLong(EventRow::batchId)
                                                    .toArray(),
                                            Sql.integers(rows, EventRow::n)),
                                    Stream.ofNullable(ProjectRows.projectIds(scope)))
                            .toArray());
        }
        return entries;
    }
}
