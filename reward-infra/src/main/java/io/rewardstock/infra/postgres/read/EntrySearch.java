package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;

/** The SQL that finds a filter's entries. It first finds the batches of events that may have any, so that its cost does not grow with other projects. */
final class EntrySearch {
    /** A batch that is committed and has no position yet counts too, so that totals agree with the reservations of their snapshot. */
    private static final String OF_PROJECTS = """
            select b.id, own.last_position, b.size
            from unnest(cast(:projects as uuid[])) project,
                 lateral (select last_position from project_batch where project_id = project and last_position > :after order by last_position limit :batches) own,
                 lateral (select id, size from event_batch where last_position = own.last_position offset 0) b
            union
            select id, last_position, size from event_batch where last_position is null and coalesce(project_ids && cast(:projects as uuid[]), true)""";

    /** A payer's entries are in the reservations that they own, and in those that have them among their givers. */
    private static final String OF_PAYER = """
            with payer as (select array(
                select unnest(givers || user_id) from reservation where funding_id = cast(:payerFundingId as uuid)
                union select payer_user_id from kept_billing_entry where payer_funding_id = cast(:payerFundingId as uuid)
                union select cast(:payerUserId as uuid) where cast(:payerUserId as uuid) is not null) as ids)
            select b.* from (
                select e.batch_id from (
                    select funding_id, created_at from reservation where %s
                    union select funding_id, created_at from reservation where givers && (select ids from payer)) r,
                    lateral (select batch_id from event_row where (reservation_created_at, funding_id) = (r.created_at, r.funding_id) offset 0) e
                union select batch_id from kept_billing_entry where people && (select ids from payer)) found,
                lateral (select id, last_position, size, project_ids from event_batch where id = found.batch_id offset 0) b
            where coalesce(b.project_ids && cast(:projects as uuid[]), true)""";

    private final BillingFilter filter;
    private final ProjectScope scope;
    private final MapSqlParameterSource values;

    EntrySearch(JdbcTemplate jdbc, BillingFilter filter, String defaultCurrency) {
        this.filter = filter;
        UUID rewardId = filter.cancelledRewardId();
        this.scope = rewardId == null
                ? filter.scope()
                : filter.scope()
                        .narrowedToAnyOf(jdbc.query(
                                "select project_id from reward where true"
                                        + ProjectRows.within(filter.scope(), "project_id") + " and id = ?",
                                (row, n) -> Sql.id(row, "project_id"),
                                ProjectRows.values(filter.scope(), rewardId)));

        this.values = new MapSqlParameterSource("projects", ProjectRows.projectIds(scope))
                .addValue("payerFundingId", filter.payerFundingId())
                .addValue("payerUserId", filter.payerUserId())
                .addValue(
                        "cause", filter.cause() == null ? null : filter.cause().name())
                .addValue("cancelledRewardId", rewardId)
                .addValue("from", filter.from() == null ? null : Sql.time(filter.from()))
                .addValue("before", filter.before() == null ? null : Sql.time(filter.before()))
                .addValue("currency", defaultCurrency)
                .addValue("after", 0L)
                .addValue("batches", Long.MAX_VALUE);
    }

    /** A query may set {@code after} and {@code batches}, to look only at so many batches beyond a position. */
    MapSqlParameterSource values() {
        return values;
    }

    /** Whether it looks at few of all the batches, and so must keep to the indexes. */
    boolean narrow() {
        return scope.bound() || byPayer();
    }

    /** A query for {@code id}, {@code last_position} and {@code size}. */
    String batches() {
        if (byPayer()) {
            return OF_PAYER.formatted(
                    filter.payerFundingId() == null ? "user_id = :payerUserId" : "funding_id = :payerFundingId");
        }
        return scope.bound() ? OF_PROJECTS : "select id, last_position, size from event_batch";
    }

    /** A {@code from} and a {@code where}, with the batches as {@code b}, their entries as {@code e} and the entries' projects as {@code p}. */
    String entriesIn(String batches) {
        return entriesIn(batches, "");
    }

    /** The causes are named so that PostgreSQL passes over confirms and imports without opening their items. */
    String refunds() {
        return entriesIn(batches(), " and amount < 0 and cause not in ('CONFIRMED', 'IMPORTED')");
    }

    private String entriesIn(String batches, String more) {
        String conditions = more
                + when(scope.projectIds(), "project_id = any(cast(:projects as uuid[]))")
                + when(filter.payerFundingId(), "payer_funding_id = :payerFundingId")
                + when(filter.payerUserId(), "payer_user_id = :payerUserId")
                + when(filter.cause(), "cause = :cause")
                + when(filter.cancelledRewardId(), "cancelled_reward_id = :cancelledRewardId")
                + when(filter.from(), "at >= :from")
                + when(filter.before(), "at < :before");
        return " from (" + batches + ") b, lateral (select * from billing_entry where batch_id = b.id" + conditions
                + " offset 0) e,"
                + " lateral (select coalesce(currency, :currency) as currency from project where id = e.project_id and deletion_began_at is null offset 0) p where true ";
    }

    String entries() {
        return entriesIn(batches());
    }

    List<BillingQueries.CurrencyTotals> totals(JdbcTemplate jdbc) {
        return new NamedParameterJdbcTemplate(jdbc)
                .query(
                        """
                select currency, count(charged) as charges, coalesce(sum(charged), 0) as charged, count(refunded) as refunds, coalesce(sum(refunded), 0) as refunded
                from (select p.currency, sum(amount) filter (where amount > 0) as charged, -sum(amount) filter (where amount < 0) as refunded
                      %s group by p.currency, payer_funding_id) payer
                group by currency order by currency""".formatted(entries()),
                        values,
                        (row, n) -> new BillingQueries.CurrencyTotals(
                                row.getString("currency"),
                                new BillingQueries.Total(
                                        row.getLong("charges"),
                                        row.getBigDecimal("charged").toBigInteger()),
                                new BillingQueries.Total(
                                        row.getLong("refunds"),
                                        row.getBigDecimal("refunded").toBigInteger())));
    }

    private boolean byPayer() {
        return filter.payerFundingId() != null || filter.payerUserId() != null;
    }

    private static String when(@Nullable Object value, String condition) {
        return value == null ? "" : " and " + condition;
    }
}
