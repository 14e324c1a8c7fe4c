package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.infra.postgres.billing.EntryRow;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;

/** The SQL that finds a filter's entries. */
final class EntrySearch {
    private static final String PROJECT =
            " join (select id, coalesce(currency, :currency) as currency from project where deletion_began_at is null) p on p.id = e.project_id ";

    /** Each currency is added up by itself, since grouping would sort every entry by its currency first. */
    private static final String TOTALS = """
            select currency, total.*
            from (select coalesce(currency, :currency) as currency, array_agg(id) as ids from project where deletion_began_at is null and %s group by 1) p,
                 lateral (select count(distinct payer_funding_id) filter (where amount > 0), coalesce(sum(amount) filter (where amount > 0), 0),
                                 count(distinct payer_funding_id) filter (where amount < 0), coalesce(-sum(amount) filter (where amount < 0), 0)
                          from billing_entry e where e.project_id = any(p.ids) and %s having count(*) > 0) total
            order by currency""";

    /** The reader may see the history: the reservation still exists, all of it is theirs, and so is all of the step's money. */
    private static final String NOTES_VISIBLE = """
            (select reward_ids <@ array(select id from reward where project_id = any(cast(:reader as uuid[]))) from reservation r where r.funding_id = e.funding_id)
            and not exists (select from billing_entry where (batch_id, n) = (e.batch_id, e.n) and project_id <> all(cast(:reader as uuid[])))""";

    private final ProjectScope scope;
    private final MapSqlParameterSource values;
    private final StringJoiner conditions = new StringJoiner(" and ").add("true");

    EntrySearch(JdbcTemplate jdbc, BillingFilter filter, String defaultCurrency) {
        UUID rewardId = filter.cancelledRewardId();
        this.scope = rewardId == null
                ? filter.scope()
                : filter.scope()
                        .narrowedToAnyOf(jdbc.query(
                                "select project_id from reward where true"
                                        + ProjectRows.within(filter.scope(), "project_id") + " and id = ?",
                                (row, n) -> Sql.id(row, "project_id"),
                                ProjectRows.values(filter.scope(), rewardId)));
        this.values = new MapSqlParameterSource("currency", defaultCurrency)
                .addValue("reader", ProjectRows.projectIds(filter.reader()));
        and("e.project_id = any(cast(:projects as uuid[]))", "projects", ProjectRows.projectIds(scope));
        and("payer_funding_id = :payerFundingId", "payerFundingId", filter.payerFundingId());
        and("payer_user_id = :payerUserId", "payerUserId", filter.payerUserId());
        and(
                "cause = :cause",
                "cause",
                filter.cause() == null ? null : filter.cause().name());
        and("cancelled_reward_id = :rewardId", "rewardId", rewardId);
        and("settled = :settled", "settled", filter.settled());
        and("e.at >= :from", "from", filter.from() == null ? null : Sql.time(filter.from()));
        and("e.at < :before", "before", filter.before() == null ? null : Sql.time(filter.before()));
    }

    MapSqlParameterSource values() {
        return values;
    }

    /** Those of {@link EntryRow}. A step's actor and reason are part of the history, and are hidden with it. */
    String columns() {
        return values.getValue("reader") == null
                ? EntryRow.COLUMNS
                : "%1$s, case when %2$s then actor end as actor, case when reason is not null and %2$s then reason end as reason"
                        .formatted(EntryRow.WITHOUT_NOTES, NOTES_VISIBLE);
    }

    boolean byProject() {
        return scope.bound();
    }

    boolean byPayer() {
        return values.getValue("payerFundingId") != null || values.getValue("payerUserId") != null;
    }

    /** A {@code from} item with the entries as {@code e} and their projects as {@code p}. */
    String entries() {
        return entriesOf("billing_entry");
    }

    String entriesOf(String source) {
        return source + " e" + PROJECT + "and " + conditions;
    }

    List<BillingQueries.CurrencyTotals> totals(JdbcTemplate jdbc) {
        return new NamedParameterJdbcTemplate(jdbc)
                .query(
                        TOTALS.formatted(byProject() ? "id = any(cast(:projects as uuid[]))" : "true", conditions),
                        values,
                        (row, n) -> new BillingQueries.CurrencyTotals(
                                row.getString(1),
                                new BillingQueries.Total(
                                        row.getLong(2), row.getBigDecimal(3).toBigInteger()),
                                new BillingQueries.Total(
                                        row.getLong(4), row.getBigDecimal(5).toBigInteger())));
    }

    private void and(String condition, String name, @Nullable Object value) {
        values.addValue(name, value);
        if (value != null) {
            conditions.add(condition);
        }
    }
}
