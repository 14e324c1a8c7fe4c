package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;

/** The searches that only edits and rooms on pools need. */
final class EditLookups {
    private static final String ADD_ONS = """
            select distinct id::uuid
            from (select id as add_on, add_on_to from reward
                  where project_id = (select project_id from reward where id = ?) and not deleted and strpos(add_on_to, ?) > 0) found,
                 lateral (select add_on::text union all select json_array_elements_text(add_on_to::json)) named (id)""";

    /** Counted in a subquery, so that the plan reads the index of redeemed reservations and never all of the reward's. */
    private static final String REDEEMED = """
            select exists (
                select from (select items from reservation where redemptions is not null and reward_ids @> array[?] offset 0) r,
                            json_to_recordset(r.items) i ("rewardId" uuid, "optionId" uuid, redeemed integer)
                where i.redeemed > 0 and i."rewardId" = ? and (?::uuid is null or i."optionId" = ?::uuid))""";

    private static final String HAD_RESERVATIONS = """
            select exists (select from project_batch where project_id = ?)
                or exists (select from event_batch where last_position is null and ? = any(project_ids))""";

    private final JdbcTemplate jdbc;

    EditLookups(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Set<UUID> addOnsAndTheirMainRewards(UUID rewardId) {
        return Set.copyOf(jdbc.query(ADD_ONS, (row, n) -> Sql.id(row, "id"), rewardId, rewardId.toString()));
    }

    boolean answer(Lookup lookup) {
        if (lookup instanceof Lookup.HasRedeemedUnits of) {
            return Boolean.TRUE.equals(jdbc.queryForObject(
                    REDEEMED, Boolean.class, of.rewardId(), of.rewardId(), of.optionId(), of.optionId()));
        }
        if (lookup instanceof Lookup.OthersWaitFor of) {
            return Boolean.TRUE.equals(jdbc.queryForObject(
                    "select exists (select from (select id from reward where has_waiters and project_id = ? and active < max_active and id <> all(?::uuid[]) offset 0) r,"
                            + " lateral (select from draw where reward_id = r.id and pool_id = any(?::uuid[]) offset 0) d)",
                    Boolean.class,
                    of.projectId(),
                    Sql.ids(of.loadedRewardIds()),
                    Sql.ids(of.poolIds())));
        }
        if (lookup instanceof Lookup.AnyOptionExists of) {
            return Boolean.TRUE.equals(jdbc.queryForObject(
                    "select exists (select from reward_option where id = any(?::uuid[]))",
                    Boolean.class,
                    Sql.ids(of.optionIds())));
        }
        UUID projectId = ((Lookup.HasHadReservations) lookup).projectId();
        return Boolean.TRUE.equals(jdbc.queryForObject(HAD_RESERVATIONS, Boolean.class, projectId, projectId));
    }
}
