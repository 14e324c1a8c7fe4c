package io.rewardstock.infra.postgres.access;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.query.Checkouts;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresCheckouts implements Checkouts {
    private static final String TOTAL_AT = "(select " + EventRow.TOTAL
            + " from event e where (e.reservation_created_at, e.funding_id, e.revision) = (r.created_at, r.funding_id, %s))";

    private static final String STATES =
            """
            select funding_id, case when revision = checkout_revision then false else %s <> %s and exists (
                select from event_row e where (e.reservation_created_at, e.funding_id) = (r.created_at, r.funding_id)
                  and e.revision > checkout_revision and type = 'CHANGED' and actor = 'backer') end as outdated
            from reservation r where funding_id = any(?::uuid[]) and checkout_revision is not null""".formatted(TOTAL_AT.formatted("r.checkout_revision"), TOTAL_AT.formatted("r.revision"));

    private final JdbcTemplate jdbc;

    PostgresCheckouts(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public boolean note(Caller backer, UUID fundingId) {
        return jdbc.update(
                        "update reservation set checkout_revision = revision where funding_id = ? and user_id = ? and page_project_id = ? and status = 'PENDING'",
                        fundingId,
                        backer.userId(),
                        backer.pageProjectId())
                > 0;
    }

    @Override
    public Map<UUID, State> of(List<Reservation> reservations) {
        List<Reservation> pending = reservations.stream()
                .filter(each -> each.status() == Status.PENDING)
                .toList();
        return pending.isEmpty()
                ? Map.of()
                : Sql.map(
                        jdbc,
                        STATES,
                        (row, n) -> Map.entry(
                                Sql.id(row, "funding_id"), row.getBoolean("outdated") ? State.OUTDATED : State.DONE),
                        Sql.ids(pending, Reservation::fundingId));
    }
}
