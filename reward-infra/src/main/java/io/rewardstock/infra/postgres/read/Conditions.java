package io.rewardstock.infra.postgres.read;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.ReservationRow;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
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

    /** The reservation {@code r} has an item of these projects, and none of a deleted one. */
    static Conditions within(JdbcTemplate jdbc, ProjectScope scope) {
        return new Conditions()
                .and(ReservationRow.NOT_DELETED)
                .and("r.reward_ids && ?::uuid[]", ProjectRows.rewardIds(jdbc, scope));
    }

    /** The rest of the filter. */
    static Conditions onContent(JdbcTemplate jdbc, ReservationFilter filter) {
        Object rewardIds = ProjectRows.rewardIds(jdbc, filter.scope().narrowedTo(filter.projectId()));
        Conditions wantedItem = new Conditions()
                .and("i.\"rewardId\" = any(?::uuid[])", rewardIds)
                .and("i.\"rewardId\" = ?", filter.rewardId());
        Conditions all = new Conditions()
                .and(ReservationRow.NOT_DELETED)
                .and("r.reward_ids && ?::uuid[]", rewardIds)
                .and("r.reward_ids @> array[?]", filter.rewardId())
                .and("?::uuid = any(?::uuid[])", filter.rewardId(), rewardIds)
                .and(
                        "r.funding_id = (select funding_id from taken_seat where reward_id = ? and seat = ?)",
                        filter.rewardId(),
                        filter.seat())
                .and("r.user_id = ?", filter.userId())
                .and("r.reference = ?", filter.reference());
        if (filter.everConfirmed() != null) {
            all.and(filter.everConfirmed() ? "r.confirmed_at is not null" : "r.confirmed_at is null");
        }
        if (filter.unredeemed() != null) {
            all.and("r.status = 'CONFIRMED'")
                    .andHasItem(filter.unredeemed(), wantedItem, "i.quantity > coalesce(i.redeemed, 0)");
        }
        if (filter.redeemed() != null) {
            all.and(filter.redeemed() ? "r.redemptions is not null" : "true")
                    .andHasItem(filter.redeemed(), wantedItem, "i.redeemed > 0");
        }
        if (!filter.statuses().isEmpty()) {
            all.and(filter.statuses().stream()
                    .sorted()
                    .map(Conditions::hasStatus)
                    .collect(joining(" or ", "(", ")")));
        }
        return all;
    }

    /** Holds with a deadline and those without are in two indexes, and PostgreSQL combines them only if both cases are written out. */
    private static String hasStatus(Status status) {
        return "r.status = '" + status + "'"
                + (status == Status.PENDING ? " and (r.expires_at is null or r.expires_at is not null)" : "");
    }

    private void andHasItem(boolean has, Conditions wantedItem, String test) {
        and(
                (has ? "" : "not ")
                        + "exists (select from json_to_recordset(r.items) i (\"rewardId\" uuid, quantity integer, redeemed integer) where "
                        + wantedItem + " and " + test + ")",
                wantedItem.values.toArray());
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
