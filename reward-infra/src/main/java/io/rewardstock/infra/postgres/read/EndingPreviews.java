package io.rewardstock.infra.postgres.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.query.EndingPreview;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.JdbcTemplate;

/** Adds up the reservations that an ending would reach. The domain says which of their items would leave. */
final class EndingPreviews {
    private static final String GROUPS = """
            select status, redeemed, reservations, array_agg(reward_id order by reward_id) as reward_ids, array_agg(amount order by reward_id) as amounts
            from (select status, r.reward_ids, redeemed, i."rewardId" as reward_id, sum(i."itemAmount") as amount, count(distinct funding_id) as reservations
                  from (select funding_id, status, reward_ids, items, case when redemptions is not null then
                               array(select "rewardId" from json_to_recordset(items) i ("rewardId" uuid, redeemed integer) where redeemed > 0) end as redeemed
                        from reservation where reward_ids && ?::uuid[] and status in ('PENDING', 'CONFIRMED', 'WAITING', 'QUEUED') offset 0) r,
                       json_to_recordset(r.items) i ("rewardId" uuid, "itemAmount" bigint)
                  group by 1, 2, 3, 4) each_reward
            group by status, each_reward.reward_ids, redeemed, reservations""";

    private final JdbcTemplate jdbc;

    EndingPreviews(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    EndingPreview ofCancelling(ProjectScope scope, UUID rewardId) {
        Map<UUID, List<UUID>> mains = Sql.map(
                jdbc,
                "select id, add_on_to from reward where add_on_to is not null" + ProjectRows.within(scope, "project_id")
                        + " and project_id = (select project_id from reward where id = ?)",
                (row, n) -> Map.entry(Sql.id(row, "id"), StoredJson.read(row.getString("add_on_to"), UUID[].class)),
                ProjectRows.values(scope, rewardId));
        return EndingPreview.of(
                groups(ProjectRows.rewardIds(jdbc, scope, rewardId)),
                rewardIds -> Endings.leavingWith(rewardId, rewardIds, id -> mains.getOrDefault(id, List.of())));
    }

    EndingPreview ofFailing(ProjectScope project) {
        Predicate<UUID> own = ProjectRows.covering(jdbc, project);
        return EndingPreview.of(
                groups(requireNonNull(ProjectRows.rewardIds(jdbc, project))),
                rewardIds -> rewardIds.stream().filter(own).collect(toSet()));
    }

    private List<EndingPreview.Group> groups(Object rewardIds) {
        return jdbc.query(
                GROUPS,
                (row, n) -> {
                    List<UUID> ids = Sql.idList(row, "reward_ids");
                    BigDecimal[] amounts =
                            (BigDecimal[]) row.getArray("amounts").getArray();
                    return new EndingPreview.Group(
                            Status.valueOf(row.getString("status")),
                            Set.copyOf(Sql.idList(row, "redeemed")),
                            IntStream.range(0, ids.size())
                                    .boxed()
                                    .collect(toMap(ids::get, i -> amounts[i].toBigInteger())),
                            row.getLong("reservations"));
                },
                rewardIds);
    }
}
