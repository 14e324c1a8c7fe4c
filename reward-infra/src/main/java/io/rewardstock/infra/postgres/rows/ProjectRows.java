package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.reward.Counters;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

public final class ProjectRows {
    private ProjectRows() {}

    /** Deleted ones included. */
    public static List<UUID> rewardIds(JdbcTemplate jdbc, UUID projectId) {
        return jdbc.query("select id from reward where project_id = ?", (row, n) -> Sql.id(row, "id"), projectId);
    }

    /** Null for a scope that covers all projects. */
    public static @Nullable Object rewardIds(JdbcTemplate jdbc, ProjectScope scope) {
        return scope.bound() ? Sql.ids(rewardIdList(jdbc, scope)) : null;
    }

    /** Whether a reward is of these projects. */
    public static Predicate<UUID> covering(JdbcTemplate jdbc, ProjectScope scope) {
        return scope.bound() ? Set.copyOf(rewardIdList(jdbc, scope))::contains : any -> true;
    }

    private static List<UUID> rewardIdList(JdbcTemplate jdbc, ProjectScope scope) {
        return jdbc.query(
                "select id from reward where project_id = any(?::uuid[])",
                (row, n) -> Sql.id(row, "id"),
                projectIds(scope));
    }

    /** Null for a scope that covers all projects. */
    public static @Nullable Object projectIds(ProjectScope scope) {
        Set<UUID> projectIds = scope.projectIds();
        return projectIds == null ? null : Sql.ids(projectIds);
    }

    /** A condition on a column, which takes {@link #projectIds} if that is not null. */
    public static String within(ProjectScope scope, String column) {
        return scope.bound() ? " and " + column + " = any(?::uuid[])" : "";
    }

    /** The values of a query whose first condition is {@link #within}. */
    public static Object[] values(ProjectScope scope, Object... rest) {
        return Stream.concat(Stream.ofNullable(projectIds(scope)), Stream.of(rest))
                .toArray();
    }

    /** The reward's id if it is of these projects, as an array of one or none. */
    public static Object rewardIds(JdbcTemplate jdbc, ProjectScope scope, UUID rewardId) {
        return Sql.ids(jdbc.query(
                "select id from reward where true" + within(scope, "project_id") + " and id = ?",
                (row, n) -> Sql.id(row, "id"),
                values(scope, rewardId)));
    }

    public static final String POOLS =
            "select id, position, project_id, name, total_quantity, purchase_limit_per_person, held, sold, revision, 0 as size from pool"
                    + " where not deleted and (select deletion_began_at is null from project where id = pool.project_id)";

    /** From a project's row or a reward's. */
    public static @Nullable Ending ending(ResultSet row) throws SQLException {
        String outcome = row.getString("outcome");
        return outcome == null
                ? null
                : new Ending(
                        Ending.Outcome.valueOf(outcome),
                        Sql.instantOrNull(row, "pay_by"),
                        Sql.instant(row, "ended_at"),
                        row.getBoolean("refund_redeemed"));
    }

    public static PoolView pool(ResultSet row) throws SQLException {
        Long total = row.getObject("total_quantity", Long.class);
        return PoolView.of(
                Sql.id(row, "id"),
                Sql.id(row, "project_id"),
                new PoolTerms(row.getString("name"), total, row.getObject("purchase_limit_per_person", Integer.class)),
                new Counters(total, row.getLong("held"), row.getLong("sold")),
                row.getInt("revision"));
    }
}
