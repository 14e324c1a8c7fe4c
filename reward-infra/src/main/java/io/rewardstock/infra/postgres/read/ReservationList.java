package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.ReservationRow;
import io.rewardstock.infra.postgres.rows.Sql;
import java.sql.PreparedStatement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;

/** Pages of reservations, in the order of their making. */
final class ReservationList {
    /** So many are looked through in that order, before the index of rewards is used instead. */
    private static final int LOOKED_THROUGH = 20_000;

    private final JdbcTemplate jdbc;

    ReservationList(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * A reward's reservations are close together in time, which PostgreSQL's statistics do not show. So this scans the
     * next 20,000 reservations in time order, then the 20,000 from the next match on, and sorts all matches only if
     * neither fills the page. Adding an empty interval stops PostgreSQL from using the index on {@code created_at}.
     */
    Page<Reservation> page(ReservationFilter filter, @Nullable String after, int limit) {
        String direction = filter.newestFirst() ? " desc" : "";
        String comparison = filter.newestFirst() ? "<" : ">";
        Conditions time = Conditions.onTime(filter);
        if (after != null) {
            Object[] last = Cursors.parse(after, 2, fields -> new Object[] {
                Sql.time(Instant.EPOCH.plus(Cursors.number(fields[0]), ChronoUnit.MICROS)), UUID.fromString(fields[1])
            });
            time.and("(r.created_at, r.funding_id) " + comparison + " (?, ?)", last);
        }
        Conditions content = Conditions.onContent(jdbc, filter);
        Conditions both = new Conditions().and(time).and(content);
        String matching = "reservation r where " + both;
        boolean narrowed = filter.narrow();
        Set<Status> statuses = filter.statuses();
        if ((!narrowed && (statuses.isEmpty() || statuses.contains(Status.CONFIRMED)))
                || filter.userId() != null
                || filter.reference() != null
                || filter.seat() != null) {
            return query(matching + " order by created_at", direction, both.values(), limit);
        }
        if (!narrowed && statuses.size() == 1 && !statuses.contains(Status.PENDING)) {
            String status = statuses.iterator().next().name();
            // The index of statuses has these in order. As a range, the status keeps PostgreSQL from the index of
            // times.
            Conditions ranged = new Conditions()
                    .and(time)
                    .and(Conditions.onContent(jdbc, filter.withAnyStatus()))
                    .and("r.status between ? and ?", status, status);
            return query(
                    "reservation r where " + ranged + " and r.status not in ('PENDING', 'CONFIRMED') order by status"
                            + direction + ", created_at",
                    direction,
                    ranged.values(),
                    limit);
        }
        if (narrowed && few(filter)) {
            return query(matching + " order by created_at + interval '0'", direction, both.values(), limit);
        }
        Page<Reservation> page = stretch(time, content, direction, limit);
        if (page.next() == null) {
            String nextMatch = (filter.newestFirst() ? "max" : "min") + "(created_at + interval '0')";
            time.and(
                    "r.created_at " + comparison + "= (select " + nextMatch + " from " + matching + ")",
                    both.values().toArray());
            page = stretch(time, content, direction, limit);
        }
        return page.next() != null
                ? page
                : query(matching + " order by created_at + interval '0'", direction, both.values(), limit);
    }

    /** Whether the project's batches are so few that sorting all of its reservations costs less than looking through others'. */
    private boolean few(ReservationFilter filter) {
        return Boolean.TRUE.equals(jdbc.queryForObject(
                """
                select count(*) < 500 and coalesce(sum((select size from event_batch where last_position = own.last_position)), 0) < ?
                from (select last_position from project_batch
                      where project_id = any(coalesce(?::uuid[], array(select project_id from reward where id = ?::uuid))) limit 500) own""",
                Boolean.class,
                3 * LOOKED_THROUGH,
                ProjectRows.projectIds(filter.scope().narrowedTo(filter.projectId())),
                filter.rewardId()));
    }

    private Page<Reservation> stretch(Conditions time, Conditions content, String direction, int limit) {
        return query(
                "(select * from reservation r where " + time + " order by created_at" + direction + " fetch first "
                        + LOOKED_THROUGH + " rows with ties) r where " + content + " order by created_at",
                direction,
                new Conditions().and(time).and(content).values(),
                limit);
    }

    private Page<Reservation> query(String from, String direction, List<Object> values, int limit) {
        String select = Cursors.sized(
                "select octet_length(items::text) as size, " + ReservationRow.COLUMNS + " from (select funding_id from "
                        + from + direction + ", funding_id" + direction + " limit " + (limit + 1)
                        + ") found join reservation using (funding_id)",
                "created_at" + direction + ", funding_id" + direction);
        return jdbc.query(
                connection -> {
                    PreparedStatement statement = connection.prepareStatement(select);
                    // Planned afresh each time: the best index depends on how common this user or status is.
                    statement.unwrap(PGStatement.class).setPrepareThreshold(0);
                    new ArgumentPreparedStatementSetter(values.toArray()).setValues(statement);
                    return statement;
                },
                Cursors.page(
                        limit,
                        (row, n) -> ReservationRow.read(row),
                        last -> ChronoUnit.MICROS.between(
                                        Instant.EPOCH, last.origin().createdAt()) + "_" + last.fundingId()));
    }
}
