package io.rewardstock.infra.postgres.project;

import io.rewardstock.infra.postgres.connection.DirectConnections;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Removes the rows of deleted projects, a page a transaction. Safe to run on all nodes at once, and to stop at any point. */
@Component
public class ProjectPurgeJob {
    private static final int PAGE = 1_000;

    /** Finding them costs about the same for one page as for many. */
    private static final int FOUND_AT_ONCE = 200_000;

    /** Whether all of the project's events have positions, and every relay has passed them. The lock gives the work to one node. */
    private static final String MAY_GO = """
            select pg_try_advisory_xact_lock('project'::regclass::oid::bigint)
                and not exists (select from event_batch where last_position is null and :project = any(project_ids))
               and not exists (select from relay where name = any(cast(:relays as text[]))
                               and position < (select max(last_position) from project_batch where project_id = :project))""";

    /** The lock makes an erasure wait, which could otherwise miss the entries that stay. */
    private static final String LOCK =
            "select from reservation where funding_id = any(cast(:fundings as uuid[])) order by funding_id for update";

    /** The entries of other projects stay, with the people whose erasure must reach them. */
    private static final String RESERVATIONS = """
            with gone as (delete from reservation where funding_id = any(cast(:fundings as uuid[])) and (reward_ids && cast(:rewards as uuid[])) is true
                          returning funding_id, created_at, first_batch_id, givers || user_id as people),
            events as (delete from event_row e using gone where (e.reservation_created_at, e.funding_id) = (gone.created_at, gone.funding_id)
                       returning batch_id, n, people),
            own as (delete from billing_entry b using events e where (b.batch_id, b.n) = (e.batch_id, e.n) and (project_id = :project) is true),
            others as (update billing_entry b set people = e.people from events e where (b.batch_id, b.n) = (e.batch_id, e.n) and project_id <> :project)
            select batch_id from events union select first_batch_id from gone where first_batch_id is not null""";

    /** The last batch stays, since the next positions follow from it. */
    private static final String EMPTY_BATCHES = """
            delete from event_batch b where id = any(cast(:batches as bigint[])) and (last_position < (select max(last_position) from event_batch)) is true
                and not exists (select from event_row where batch_id = b.id)
              and not exists (select from billing_entry where batch_id = b.id) and not exists (select from reservation where (created_at, first_batch_id) = (b.at, b.id))""";

    private static final String OF_REWARDS = "reward_id = any(cast(:rewards as uuid[]))";

    /** What is left once the reservations are gone, in an order that the foreign keys allow. */
    private static final List<String> THE_REST = Stream.of(
                    Map.entry("purchase_count", OF_REWARDS),
                    Map.entry("taken_seat", OF_REWARDS),
                    Map.entry("reward_edit", OF_REWARDS),
                    Map.entry("reward_option", OF_REWARDS),
                    Map.entry("seat_plan", OF_REWARDS),
                    Map.entry("reward", "project_id = :project"),
                    Map.entry("pool", "project_id = :project"),
                    Map.entry("billing_entry", "project_id = :project"),
                    Map.entry("project_batch", "project_id = :project"))
            .map(rows -> "delete from %1$s where ctid = any(array(select ctid from %1$s where %2$s limit %3$d))"
                    .formatted(rows.getKey(), rows.getValue(), 5 * PAGE))
            .toList();

    private final JdbcTemplate jdbc;
    private final NamedParameterJdbcTemplate pooled;
    private final NamedParameterJdbcTemplate longRunning;
    private final TransactionTemplate transactions;

    /** For each project, the reservations that were found and are still to go. It is empty once a search has found none. */
    private final Map<UUID, Deque<UUID>> found = new HashMap<>();

    ProjectPurgeJob(JdbcTemplate jdbc, DirectConnections connections, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        this.pooled = new NamedParameterJdbcTemplate(jdbc);
        this.longRunning = new NamedParameterJdbcTemplate(connections.onIndexes(Duration.ofMinutes(5)));
        this.transactions = transactions;
    }

    /** One page of the first project that the relays let go. The pause between runs is what leaves the sales their speed. */
    public synchronized void run(Set<String> relays) {
        for (UUID projectId : jdbc.query(
                "select id from project where deletion_began_at is not null and not purged order by id",
                (row, n) -> Sql.id(row, "id"))) {
            MapSqlParameterSource values =
                    new MapSqlParameterSource("project", projectId).addValue("relays", Sql.array(relays));
            if (mayGo(values)) {
                found.keySet().retainAll(Set.of(projectId));
                step(projectId, values.addValue("rewards", Sql.ids(ProjectRows.rewardIds(jdbc, projectId))));
                return;
            }
        }
    }

    private void step(UUID projectId, MapSqlParameterSource values) {
        Deque<UUID> left = found.computeIfAbsent(
                projectId,
                same -> new ArrayDeque<>(longRunning.query(
                        "select funding_id from reservation where reward_ids && cast(:rewards as uuid[]) limit "
                                + FOUND_AT_ONCE,
                        values,
                        (row, n) -> Sql.id(row, "funding_id"))));
        List<UUID> page = left.stream().limit(PAGE).toList();
        boolean removed = Boolean.TRUE.equals(transactions.execute(status -> mayGo(values) && remove(page, values)));
        if (removed && !page.isEmpty()) {
            page.forEach(id -> left.remove());
            found.computeIfPresent(projectId, (same, rest) -> rest.isEmpty() ? null : rest);
        }
    }

    private boolean mayGo(MapSqlParameterSource values) {
        return Boolean.TRUE.equals(pooled.queryForObject(MAY_GO, values, Boolean.class));
    }

    private boolean remove(List<UUID> fundingIds, MapSqlParameterSource values) {
        if (!fundingIds.isEmpty()) {
            pooled.queryForList(LOCK, values.addValue("fundings", Sql.ids(fundingIds)));
            List<Long> batches = pooled.query(RESERVATIONS, values, (row, n) -> row.getLong(1));
            pooled.update(
                    EMPTY_BATCHES,
                    values.addValue(
                            "batches",
                            batches.stream().mapToLong(Long::longValue).toArray()));
        } else if (THE_REST.stream().allMatch(statement -> pooled.update(statement, values) < 5 * PAGE)) {
            pooled.update("update project set purged = true where id = :project", values);
        }
        return true;
    }
}
