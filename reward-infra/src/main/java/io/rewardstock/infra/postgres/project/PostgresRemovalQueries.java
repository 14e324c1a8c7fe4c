package io.rewardstock.infra.postgres.project;

import io.rewardstock.domain.command.projects.DeleteProject;
import io.rewardstock.domain.job.DataRemoval;
import io.rewardstock.infra.postgres.connection.DirectConnections;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresRemovalQueries implements DataRemoval.Queries {
    /** Whoever had a reservation before is the giver in one of its events, and among the givers of every part that has left it since. */
    private static final String NAMING =
            "(select funding_id from reservation where user_id = :user union select funding_id from event_row where from_user_id = :user"
                    + " union select funding_id from reservation where givers @> array[:user]) naming";

    private final JdbcTemplate jdbc;
    private final NamedParameterJdbcTemplate named;
    private final JdbcTemplate longRunning;
    private final PostgresEndings endings;

    PostgresRemovalQueries(JdbcTemplate jdbc, DirectConnections connections, PostgresEndings endings) {
        this.endings = endings;
        this.jdbc = jdbc;
        this.named = new NamedParameterJdbcTemplate(jdbc);
        this.longRunning = new JdbcTemplate(connections.onIndexes(Duration.ofMinutes(5)));
    }

    @Override
    public Person ofPerson(UUID userId) {
        return named.queryForObject(
                "select count(*), (select count(*) filter (where status in ('PENDING', 'WAITING', 'QUEUED')) from reservation where user_id = :user) from "
                        + NAMING,
                Map.of("user", userId),
                (row, n) -> new Person(row.getLong(1), row.getLong(2)));
    }

    @Override
    public Set<UUID> fundingsOf(UUID userId, int limit) {
        return Set.copyOf(named.query(
                "select funding_id from " + NAMING + " limit " + limit,
                Map.of("user", userId),
                (row, n) -> Sql.id(row, "funding_id")));
    }

    @Override
    public void dropEmptyCounts(UUID userId) {
        jdbc.update(
                "delete from purchase_count where reward_id = any(array(select id from reward)) and user_id = ? and units = 0",
                userId);
    }

    /** The versions are read before the search. Any change that the search misses raises one, and the command then refuses. */
    @Override
    public DeleteProject.Findings ofProject(UUID projectId) {
        Map<UUID, Long> versions = Sql.map(
                jdbc,
                "select id, version from reward where project_id = ?",
                (row, n) -> Map.entry(Sql.id(row, "id"), row.getLong("version")),
                projectId);
        long unsettled = endings.remainingIn(projectId);
        Object rewardIds = Sql.ids(versions.keySet());
        return longRunning.queryForObject(
                """
                select count(*) filter (where status = 'QUEUED'), count(*) filter (where status in ('PENDING', 'CONFIRMED') and not reward_ids <@ ?::uuid[])
                from reservation where reward_ids && ?::uuid[]""",
                (row, n) -> new DeleteProject.Findings(versions, row.getLong(1), row.getLong(2), unsettled),
                rewardIds,
                rewardIds);
    }
}
