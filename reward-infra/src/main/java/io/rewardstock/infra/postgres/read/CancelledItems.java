package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;

/** Finds the steps in which an ending took paid units, or their price, from a backer. */
final class CancelledItems {
    private static final String STEPS = """
            select e.funding_id, e.at, refund.*, case when e.status <> 'RESTORED' then e.items end as staying,
                   (select json_agg(item) from event earlier, json_array_elements(earlier.items) item
                    where (reservation_created_at, funding_id, revision) = (e.reservation_created_at, e.funding_id, e.revision - 1)
                          and (select project_id from reward where id = (item ->> 'rewardId')::uuid) = :project) as items
            from unnest(cast(:times as timestamptz[]), cast(:fundings as uuid[])) r (created_at, funding_id),
                 lateral (select * from event where (reservation_created_at, funding_id) = (r.created_at, r.funding_id)
                                                    and actor = 'system' and user_id = :user offset 0) e,
                 lateral (select
                                 coalesce(-sum(amount) filter (where payer_user_id <> :user), 0) as others
                          from billing_entry where batch_id = e.batch_id and n = e.n and project_id = :project having count(*) > 0) refund
            order by e.at desc""";

    private CancelledItems() {}

    static List<ReservationQueries.Cancelled> find(JdbcTemplate jdbc, Caller backer, List<Reservation> reservations) {
        List<Reservation> paid = reservations.stream()
                .filter(each -> each.confirmedAt() != null && each.revision() > 1)
                .toList();
        return paid.isEmpty()
                ? List.of()
                : new NamedParameterJdbcTemplate(jdbc)
                        .query(
                                STEPS,
                                new MapSqlParameterSource("project", backer.pageProjectId())
                                        .addValue("user", backer.userId())
                                        .addValue(
                                                "times",
                                                Sql.times(
                                                        paid,
                                                        each -> each.origin().createdAt()))
                                        .addValue("fundings", Sql.ids(paid, Reservation::fundingId)),
                                (row, n) -> new ReservationQueries.Cancelled(
                                        Sql.id(row, "funding_id"),
                                        Sql.instant(row, "at"),
                                        lost(
                                                StoredJson.read(row.getString("items"), ReservedItem[].class),
                                                StoredJson.read(row.getString("staying"), ReservedItem[].class)),
                                        row.getLong("others")));
    }

    /** What stays of a covered item is its redeemed units, which count too if their price was refunded. */
    private static List<ReservedItem> lost(List<ReservedItem> before, List<ReservedItem> staying) {
        List<ReservedItem> lost = new ArrayList<>();
        for (ReservedItem item : before) {
            ReservedItem after = staying.stream()
                    .filter(each -> each.reservationId().equals(item.reservationId()))
                    .findFirst()
                    .orElse(null);
            if (after == null || (after.itemAmount() == 0 && item.itemAmount() > 0)) {
                lost.add(item);
            } else if (after.quantity() < item.quantity()) {
                Lots units = new Lots(item.allLots());
                item.takeRedeemed(units);
                lost.add(item.withLots(units.rest()));
            }
        }
        return lost;
    }
}
