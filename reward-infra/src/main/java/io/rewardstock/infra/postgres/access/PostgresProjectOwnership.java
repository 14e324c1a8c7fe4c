package io.rewardstock.infra.postgres.access;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ProjectOwnership;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresProjectOwnership implements ProjectOwnership {
    private final JdbcTemplate jdbc;

    PostgresProjectOwnership(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public boolean outside(ProjectScope scope, Kind kind, UUID id) {
        String within = switch (kind) {
            case PROJECT -> "select wanted = any(?::uuid[]) from cast(? as uuid) wanted";
            case REWARD -> "select project_id = any(?::uuid[]) from reward where id = ?";
            case POOL -> "select project_id = any(?::uuid[]) from pool where id = ?";
            case RESERVATION ->
                "select exists (select from reward where project_id = any(?::uuid[]) and id = any(r.reward_ids)) from reservation r where funding_id = ?";
        };
        return scope.bound()
                && jdbc.queryForList(within, Boolean.class, ProjectRows.projectIds(scope), id)
                        .contains(false);
    }
}
