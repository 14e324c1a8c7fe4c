package io.rewardstock.infra.postgres.feed;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.infra.postgres.billing.EventEntries;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresEventFeed implements EventFeed {
    /** A batch's positions follow each other, so a range of them is a range of batches and a range within each. */
    private static final String RANGE = """
            from (select ?::bigint as first, ?::bigint as last) wanted,
                 lateral (select id, last_position - size as base from event_batch
                          where last_position between wanted.first and coalesce(
                              (select min(last_position) from event_batch where last_position >= wanted.last), wanted.last)) b,
                 lateral (select * from event
                          where batch_id = b.id and n between wanted.first - b.base and wanted.last - b.base offset 0) e
            """;

    /**
     * A binary search for the position. Times can be out of order by the length of a transaction, so it aims half a
     * minute early and scans from there. A batch with no time of its own takes its events'.
     */
    private static final String POSITION_BEFORE = """
            with recursive timed as not materialized (
                select last_position, size, coalesce(at, (select min(at) from event_row where batch_id = b.id)) as at from event_batch b
            ), search (low, high) as (
                select 0::bigint, coalesce(max(last_position), 0) from event_batch
                union all
                select case when early then middle else low end, case when early then high else middle - 1 end
                from search, lateral (select (low + high + 1) / 2 as middle) half,
                     lateral (select at < ?::timestamptz - interval '30 s' as early from timed where last_position >= middle order by last_position limit 1) probe
                where low < high)
            select coalesce((select last_position - size from timed where last_position > (select max(low) from search) and at >= ? order by last_position limit 1),
                            (select max(high) from search))""";

    private final FeedPages pages;

    private final JdbcTemplate jdbc;

    PostgresEventFeed(JdbcTemplate jdbc, EventEntries entries) {
        this.jdbc = jdbc;
        this.pages = new FeedPages(jdbc, entries);
    }

    @Override
    public int numberNewEvents() {
        return requireNonNull(jdbc.queryForObject("select number_events()", Integer.class));
    }

    @Override
    public Optional<Instant> oldestUnnumbered() {
        return jdbc.query("""
            select at from event
            where batch_id = (select min(id) from event_batch where last_position is null) and n = 1""", (row, n) -> Sql.instant(row, "at")).stream().findFirst();
    }

    @Override
    public List<Positioned> after(long position, int limit) {
        return pages.search(ProjectScope.ALL, null, position, limit).events();
    }

    @Override
    public Page<Event> read(
            ProjectScope scope, @Nullable UUID projectId, @Nullable String after, long notBefore, int limit) {
        return pages.read(scope, projectId, after, notBefore, limit);
    }

    @Override
    public long positionBefore(Instant time) {
        return requireNonNull(jdbc.queryForObject(POSITION_BEFORE, Long.class, Sql.time(time), Sql.time(time)));
    }

    @Override
    public long head() {
        return pages.head();
    }

    @Override
    public Map<UUID, Long> lastEventsOf(Set<UUID> userIds, long after, long upTo) {
        Map<UUID, Long> last = new HashMap<>();
        jdbc.query(
                "select who as user_id, b.base + e.n as position " + RANGE + """
, unnest(array_remove(array[e.user_id, e.from_user_id], null) || case when e.type in ('CHANGED', 'RESTORED') then
    array(select payer_user_id from billing_entry where batch_id = b.id and n = e.n) end) who""",
                row -> {
                    UUID userId = Sql.id(row, "user_id");
                    if (userIds.contains(userId)) {
                        last.merge(userId, row.getLong("position"), Math::max);
                    }
                },
                after + 1,
                upTo);
        return last;
    }

    @Override
    public SeatEvents seatEvents(long after, long upTo) {
        record Stored(long position, String changes, long rowCount) {}
        List<Stored> latest = jdbc.query(
                Cursors.sized(
                        "select b.base + e.n as position, e.seat_changes, octet_length(e.seat_changes::text) as size "
                                + RANGE + "where e.seat_changes is not null",
                        "position desc"),
                (row, n) ->
                        new Stored(row.getLong("position"), row.getString("seat_changes"), row.getLong("row_count")),
                after + 1,
                upTo);
        Collections.reverse(latest);
        boolean whole = latest.isEmpty() || latest.get(0).rowCount() == latest.size();
        return new SeatEvents(
                whole ? after : latest.get(0).position() - 1,
                latest.stream()
                        .flatMap(stored ->
                                StoredJson.read(stored.changes(), StoredJson.StoredSeatChange[].class).stream()
                                        .map(change -> new SeatEvent(
                                                stored.position(), change.rewardId(), change.seat(), change.status())))
                        .toList());
    }
}
