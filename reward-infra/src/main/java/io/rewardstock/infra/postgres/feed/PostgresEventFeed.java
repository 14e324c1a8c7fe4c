package io.rewardstock.infra.postgres.feed;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.flywaydb.core.api.callback.Event;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * A cursor is a position and a mark of the event there. After a database is restored from a backup the same positions
 * are given to other events, and the mark is how a reader finds that out instead of skipping them.
 */
@Component
class PostgresEventFeed implements EventFeed {
    /** Positions have no gaps, so a range of them is a range of batches and a range within each. */
    private static final String RANGE = """
            from (select ?::bigint as first, ?::bigint as last) wanted,
                 lateral (select id, last_position - size as base from event_batch
                          where last_position between wanted.first and coalesce(
                              (select min(last_position) from event_batch where last_position >= wanted.last), wanted.last)) b,
                 lateral (select * from event
                          where batch_id = b.id and n between wanted.first - b.base and wanted.last - b.base offset 0) e
            """;

    private static final int SEARCHED_AT_ONCE = 2_000;
    private static final Duration SEARCH_TIME = Duration.ofSeconds(2);

    private record Positioned(long position, Event event) {
        String cursor() {
            return position + "_" + Integer.toHexString(event.fundingId().hashCode() + event.revision());
        }
    }

    private final JdbcTemplate jdbc;

    PostgresEventFeed(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public int numberNewEvents() {
        return requireNonNull(jdbc.queryForObject("select number_new_events()", Integer.class));
    }

    @Override
    public Optional<Instant> oldestUnnumbered() {
        return jdbc.query("""
            select at from event
            where batch_id = (select min(id) from event_batch where last_position is null) and n = 1""", (row, n) -> Sql.instant(row, "at")).stream().findFirst();
    }

    @Override
    public Page<Event> read(@Nullable String after, int limit) {
        return positioned(after, limit).map(Positioned::event);
    }

    @Override
    public Page<Event> read(UUID projectId, @Nullable String after, int limit) {
        long endsAtNanos = System.nanoTime() + SEARCH_TIME.toNanos();
        Page<Positioned> page = new Page<>(List.of(), after);
        List<Positioned> own;
        do {
            page = positioned(page.next(), SEARCHED_AT_ONCE);
            // Asked after the events, so that it has every reward that they name.
            Set<UUID> rewardIds = Set.copyOf(ProjectRows.rewardIds(jdbc, projectId));
            own = page.items().stream()
                    .filter(row -> concerns(row.event(), rewardIds))
                    .limit(limit)
                    .toList();
        } while (own.isEmpty() && !page.items().isEmpty() && System.nanoTime() - endsAtNanos < 0);
        return new Page<>(own, own.size() == limit ? own.get(limit - 1).cursor() : page.next()).map(Positioned::event);
    }

    /** A change that drops a project's last item concerns that project too. */
    private boolean concerns(Event event, Set<UUID> rewardIds) {
        Predicate<ReservedItem> own = item -> rewardIds.contains(item.rewardId());
        return event.items().stream().anyMatch(own)
                || ((event.type() == EventType.CHANGED || event.type() == EventType.TRANSFERRED)
                        && jdbc
                                .queryForList(
                                        """
                            select items from event
                            where reservation_created_at = (select created_at from reservation where funding_id = ?)
                              and funding_id = ? and revision = ?""", String.class, event.fundingId(), event.fundingId(), event.revision() - 1)
                                .stream()
                                .flatMap(json -> StoredJson.read(json, ReservedItem[].class).stream())
                                .anyMatch(own));
    }

    private Page<Positioned> positioned(@Nullable String after, int limit) {
        String cursor = requireNonNullElse(after, "0");
        long position = Cursors.parse(cursor, 2, fields -> Cursors.number(fields[0]));
        // The event at the cursor is read for its mark alone, and takes none of the page's room.
        List<Positioned> rows = jdbc.query(
                Cursors.sized(
                        "select b.base + e.n as position, " + EventRow.COLUMNS
                                + ", shown.items, coalesce(octet_length(shown.items::text), 0) as size "
                                + RANGE
                                + ", lateral (select case when b.base + e.n > wanted.first then e.items end as items offset 0) shown",
                        "position"),
                (row, n) -> new Positioned(row.getLong("position"), EventRow.read(row)),
                position,
                position + limit);
        if (position > 0
                && (rows.isEmpty()
                        || (cursor.contains("_") && !rows.get(0).cursor().equals(cursor)))) {
            throw new RefusalException(Refusal.invalid(
                    "after",
                    "is not a cursor of this feed, which ends at position " + head()
                            + "; if the database was restored from a backup, read again from before the backup"));
        }
        List<Positioned> events =
                rows.stream().filter(row -> row.position() > position).toList();
        return new Page<>(
                events, rows.isEmpty() ? "0" : rows.get(rows.size() - 1).cursor());
    }

    @Override
    public long head() {
        return requireNonNull(
                jdbc.queryForObject("select coalesce(max(last_position), 0) from event_batch", Long.class));
    }

    @Override
    public Map<UUID, Long> lastEventsOf(Set<UUID> userIds, long after, long upTo) {
        Map<UUID, Long> last = new HashMap<>();
        jdbc.query(
                "select who as user_id, b.base + e.n as position " + RANGE
                        + ", unnest(array_remove(array[e.user_id, e.from_user_id], null)) who",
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
