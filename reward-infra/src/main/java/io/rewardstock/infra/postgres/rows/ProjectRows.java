package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.reward.Counters;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;

public final class ProjectRows {
    private ProjectRows() {}

    /** Deleted ones included. */
    public static List<UUID> rewardIds(JdbcTemplate jdbc, UUID projectId) {
        return jdbc.query("select id from reward where project_id = ?", (row, n) -> Sql.id(row, "id"), projectId);
    }

    public static final String POOLS =
            "select id, position, project_id, name, total_quantity, purchase_limit_per_person, held, sold, revision, 0 as size from pool where not deleted";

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
