package io.rewardstock.infra.postgres.feed;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.postgres.billing.EventEntries;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;

/**
 * Reads the feed several batches at a time. A cursor has a position and a hash of the event there. After a restore from
 * a backup, the same positions go to other events, and the hash lets a reader notice that instead of skipping them.
 */
final class FeedPages {
    private static final Duration SEARCH_TIME = Duration.ofSeconds(2);
    private static final int MOST_AT_ONCE = 5_000;

    private static final String EVERY_BATCH =
            "select id, last_position, size from event_batch where last_position > :after order by last_position limit :count";

    /** A batch that was purged with another project has no id and no size. */
    private static final String BATCHES_OF_PROJECTS = "select id, last_position, size from ("
            + EventRow.BATCHES_OF_PROJECTS + ") own left join event_batch using (last_position) order by last_position";

    private static final String EVENTS = """
            select b.base + e.n as position, %s, e.items, octet_length(e.items::text) as size
            from unnest(cast(:batches as bigint[]), cast(:bases as bigint[])) b (id, base),
                 lateral (select * from event where batch_id = b.id and n > :after - b.base offset 0) e
            where %s order by position limit :limit""";

    private static final String REWARDS =
            "array(select id from reward where project_id = any(cast(:projects as uuid[])))";

    /** A step that drops a project's last item concerns that project too. */
    private static final String CONCERNS =
            """
            (%2$s && %1$s or e.type in ('CHANGED', 'TRANSFERRED') and exists (
                select from event earlier where %3$s && %1$s
                    and (reservation_created_at, funding_id, revision) = (e.reservation_created_at, e.funding_id, e.revision - 1) offset 0))""".formatted(REWARDS, EventRow.rewardIds("e"), EventRow.rewardIds("earlier"));

    private static final String IN_PROJECT_SCOPE =
            " and " + EventRow.rewardIds("e") + " <@ " + REWARDS.replace(":projects", ":scope");

    private record Batch(long id, long lastPosition, int size) {}

    /** @param end how far it has looked */
    record Stretch(List<EventFeed.Positioned> events, long end) {}

    private record Found(long position, long size, EventRow row) {}

    private final NamedParameterJdbcTemplate jdbc;
    private final EventEntries entries;

    FeedPages(JdbcTemplate jdbc, EventEntries entries) {
        this.entries = entries;
        this.jdbc = new NamedParameterJdbcTemplate(jdbc);
    }

    Page<EventFeed.Event> read(
            ProjectScope scope, @Nullable UUID projectId, @Nullable String after, long notBefore, int limit) {
        String cursor = requireNonNullElse(after, "0");
        long position = Cursors.parse(cursor, 2, fields -> Cursors.number(fields[0]));
        String here = cursorAt(position);
        if (here == null || (here.contains("_") && cursor.contains("_") && !here.equals(cursor))) {
            throw RefusalException.invalid(
                    "after",
                    "is not a cursor of this feed, which ends at position " + head()
                            + "; if the database was restored from a backup, read again from before the backup");
        }
        Stretch found = search(scope, projectId, Math.max(position, notBefore), limit);
        List<EventFeed.Positioned> events = found.events();
        String next = events.isEmpty()
                ? (found.end() == position ? here : cursorAt(found.end()))
                : cursor(events.get(events.size() - 1));
        return new Page<>(events, next).map(EventFeed.Positioned::event);
    }

    /** Each run is longer than the last, until the page is full or the feed ends. Only a project's search can run out of time. */
    Stretch search(ProjectScope scope, @Nullable UUID projectId, long after, int limit) {
        ProjectScope wanted = scope.narrowedTo(projectId);
        long endsAtNanos = System.nanoTime() + SEARCH_TIME.toNanos();
        List<EventFeed.Positioned> events = new ArrayList<>();
        long[] size = {0};
        long end = after;
        for (int count = limit;
                events.size() < limit
                        && size[0] < Cursors.PAGE_SIZE / 10
                        && (!wanted.bound() || System.nanoTime() - endsAtNanos < 0);
                count = Math.min(4 * count, MOST_AT_ONCE)) {
            MapSqlParameterSource values = new MapSqlParameterSource("after", end)
                    .addValue("count", count)
                    .addValue("limit", limit - events.size())
                    .addValue("projects", ProjectRows.projectIds(wanted))
                    .addValue("scope", ProjectRows.projectIds(scope));
            List<Batch> run = run(
                    jdbc.query(
                            wanted.bound() ? BATCHES_OF_PROJECTS : EVERY_BATCH,
                            values,
                            (row, n) -> new Batch(row.getLong(1), row.getLong(2), row.getInt(3))),
                    count);
            if (run.isEmpty()) {
                break;
            }
            values.addValue("batches", run.stream().mapToLong(Batch::id).toArray())
                    .addValue(
                            "bases",
                            run.stream()
                                    .mapToLong(batch -> batch.lastPosition() - batch.size())
                                    .toArray());
            String query = Cursors.sized(
                    EVENTS.formatted(
                            EventRow.COLUMNS,
                            (wanted.bound() ? CONCERNS : "true") + (scope.bound() ? IN_PROJECT_SCOPE : "")),
                    "position");
            events.addAll(entries.addTo(
                    scope,
                    jdbc.query(
                            query,
                            values,
                            (row, n) -> new Found(row.getLong("position"), row.getLong("size"), EventRow.read(row))),
                    Found::row,
                    (found, event) -> {
                        size[0] += found.size();
                        return new EventFeed.Positioned(found.position(), event);
                    }));
            end = run.get(run.size() - 1).lastPosition();
        }
        return new Stretch(events, end);
    }

    long head() {
        return requireNonNull(
                jdbc.queryForObject("select coalesce(max(last_position), 0) from event_batch", Map.of(), Long.class));
    }

    /** The first of the batches, as far as it takes to have so many events. */
    private static List<Batch> run(List<Batch> batches, long count) {
        int length = 0;
        for (long events = 0; length < batches.size() && events < count; length++) {
            events += batches.get(length).size();
        }
        return batches.subList(0, length);
    }

    /** With no mark where the event has been deleted, and null past the feed's end. */
    private @Nullable String cursorAt(long position) {
        return position == 0
                ? "0"
                : jdbc
                        .query(
                                """
                select e.funding_id, e.revision
                from (select id, last_position - size as base from event_batch where last_position >= :position order by last_position limit 1) b
                left join lateral (select funding_id, revision from event where batch_id = b.id and n = :position - b.base offset 0) e on true""",
                                Map.of("position", position),
                                (row, n) -> row.getObject(1) == null
                                        ? Long.toString(position)
                                        : cursor(position, Sql.id(row, "funding_id"), row.getInt("revision")))
                        .stream()
                        .findFirst()
                        .orElse(null);
    }

    private static String cursor(EventFeed.Positioned at) {
        return cursor(at.position(), at.event().fundingId(), at.event().revision());
    }

    private static String cursor(long position, UUID fundingId, int revision) {
        return position + "_" + Integer.toHexString(fundingId.hashCode() + revision);
    }
}
