package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.seat.SeatChange;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

final class EventTable {
    private final JdbcTemplate jdbc;

    EventTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The batch's id is drawn after the reservations were read, so it is above those of their earlier events. */
    void append(List<Transition> steps) {
        jdbc.update(
                """
                with batch as (insert into event_batch (size) values (?) returning id)
                insert into event (batch_id, type, at, funding_id, reservation_created_at, user_id, revision, items, seat_changes, n)
                select batch.id, e.*
                from batch, unnest(?::text[], ?::timestamptz[], ?::uuid[], ?::timestamptz[], ?::uuid[], ?::integer[],
                                   ?::json[], ?::json[]) with ordinality e""",
                steps.size(),
                Sql.column(steps, Transition::type),
                Sql.column(steps, Transition::at),
                Sql.column(steps, step -> step.after().fundingId()),
                Sql.column(steps, step -> step.after().origin().createdAt()),
                Sql.column(steps, step -> step.after().userId()),
                Sql.column(steps, step -> step.after().revision()),
                Sql.column(steps, step -> StoredJson.write(step.after().items())),
                Sql.column(steps, EventTable::seatChanges));
    }

    private static @Nullable String seatChanges(Transition step) {
        List<SeatChange> changes = SeatChange.of(step);
        return changes.isEmpty()
                ? null
                : StoredJson.write(changes.stream()
                        .map(change ->
                                new StoredJson.StoredSeatChange(change.rewardId(), change.seat(), change.status()))
                        .toList());
    }
}
