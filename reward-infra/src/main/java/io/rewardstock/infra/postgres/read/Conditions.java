package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.reservation.Reach;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The parts of a {@code where}, with their values in order. */
final class Conditions {
    private final StringJoiner sql = new StringJoiner(" and ").add("true");
    private final List<Object> values = new ArrayList<>();

    /** When the reservation {@code r} was made. */
    static Conditions onTime(ReservationFilter filter) {
        Instant from = filter.createdFrom();
        Instant before = filter.createdBefore();
        return new Conditions()
                .and("r.created_at >= ?", from == null ? null : Sql.time(from))
                .and("r.created_at < ?", before == null ? null : Sql.time(before));
    }

    /** It has items, and all of them are within reach. The second test is kept from the index, which would read all of itself for it. */
    static Conditions within(JdbcTemplate jdbc, Reach reach) {
        Object rewardIds = ProjectRows.rewardIds(jdbc, reach);
        return new Conditions()
                .and("r.reward_ids && ?::uuid[] and (r.reward_ids <@ ?::uuid[]) is true", rewardIds, rewardIds);
    }

    /** The rest of the filter. */
    static Conditions onContent(JdbcTemplate jdbc, ReservationFilter filter) {
        UUID projectId = filter.projectId();
        Status status = filter.status();
        Object projectsRewards = projectId == null ? null : Sql.ids(ProjectRows.rewardIds(jdbc, projectId));
        Conditions left = new Conditions()
                .and("i.quantity > coalesce(i.redeemed, 0)")
                .and("i.\"rewardId\" = any(?::uuid[])", projectsRewards)
                .and("i.\"rewardId\" = ?", filter.rewardId());
        return within(jdbc, filter.reach())
                .and("r.reward_ids && ?::uuid[]", projectsRewards)
                .and(
                        filter.unredeemed()
                                ? "r.status = 'CONFIRMED' and exists (select from json_to_recordset(r.items) i (\"rewardId\" uuid, quantity integer, redeemed integer) where "
                                        + left + ")"
                                : "true",
                        filter.unredeemed() ? left.values.toArray() : new Object[0])
                .and("r.reward_ids @> array[?]", filter.rewardId())
                .and(
                        "r.funding_id = (select funding_id from taken_seat where reward_id = ? and seat = ?)",
                        filter.rewardId(),
                        filter.seat())
                .and("r.user_id = ?", filter.userId())
                .and(filter.everConfirmed() ? "r.confirmed_at is not null" : "true")
                .and("r.status = ?", status == null ? null : status.name())
                // Holds with a deadline and those without are in two indexes, which this lets PostgreSQL join.
                .and(status == Status.PENDING ? "(r.expires_at is null or r.expires_at is not null)" : "true");
    }

    /** It is left out if any of its values is null. */
    Conditions and(String condition, @Nullable Object... its) {
        if (Stream.of(its).allMatch(Objects::nonNull)) {
            sql.add(condition);
            Collections.addAll(values, its);
        }
        return this;
    }

    Conditions and(Conditions more) {
        return and(more.toString(), more.values.toArray());
    }

    List<Object> values() {
        return values;
    }

    @Override
    public String toString() {
        return sql.toString();
    }
}
