package io.rewardstock.infra.postgres.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.EndingPreview;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Redemptions;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import io.rewardstock.infra.settings.Settings;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresReports implements Reports {
    private static final String EXPORT = """
            select r.funding_id, r.user_id, r.status, r.confirmed_at, '[' || i.item || ']' as item,
                   rw.name as reward_name, o.name as option_name, rw.project_id, p.currency, o.category, r.redemptions, r.reference
            from reservation r
            cross join json_array_elements(r.items) with ordinality i (item, n)
            join reward rw on rw.id = cast(i.item ->> 'rewardId' as uuid)
            join project p on p.id = rw.project_id
            left join reward_option o on o.id = cast(i.item ->> 'optionId' as uuid)
            where %1$s
            order by r.created_at %3$s %2$s, r.funding_id %2$s, i.n""";

    private final ReportTransactions snapshots;
    private final String defaultCurrency;
    private final String audit = script("audit");
    private final String summary = script("summary");
    private final String billingAudit = script("audit-billing");
    private final String sales = script("sales");

    PostgresReports(ReportTransactions snapshots, Settings settings) throws IOException {
        this.snapshots = snapshots;
        this.defaultCurrency = settings.pages().currency();
    }

    @Override
    public Audit audit(ProjectScope scope) {
        List<Discrepancy> found = snapshots.ofReplica(scope.bound(), () -> true, jdbc -> {
            EntrySearch entries = new EntrySearch(jdbc, BillingFilter.all(scope), defaultCurrency);
            MapSqlParameterSource values = entries.values().addValue("rewards", ProjectRows.rewardIds(jdbc, scope));
            return Stream.of(audit, billingAudit.replace("ENTRIES", entries.entries()))
                    .flatMap(query -> new NamedParameterJdbcTemplate(jdbc)
                                    .query(
                                            query,
                                            values,
                                            (row, n) -> new Discrepancy(
                                                    Sql.idOrNull(row, "reward_id"),
                                                    row.getString("subject"),
                                                    row.getString("stored"),
                                                    row.getString("recomputed"),
                                                    Sql.idOrNull(row, "pool_id")))
                                    .stream())
                    .limit(1_000)
                    .toList();
        });
        return new Audit(found.isEmpty(), found);
    }

    @Override
    public Outcome<Summary> summary(ProjectScope scope, UUID projectId) {
        Function<JdbcTemplate, Outcome<Summary>> report = jdbc -> {
            if (jdbc.queryForList(
                            "select id from project where deletion_began_at is null" + ProjectRows.within(scope, "id")
                                    + " and id = ?",
                            ProjectRows.values(scope, projectId))
                    .isEmpty()) {
                return Refusal.projectNotFound(projectId).outcome();
            }
            NamedParameterJdbcTemplate named = new NamedParameterJdbcTemplate(jdbc);
            Map<String, Object> rewards = Map.of("rewards", Sql.ids(ProjectRows.rewardIds(jdbc, projectId)));
            List<SummaryLine> rows = named.query(summary, rewards, (row, n) -> line(row));
            SummaryLine totals = rows.get(0);
            BillingQueries.CurrencyTotals billed = new EntrySearch(
                            jdbc, BillingFilter.all(scope.narrowedTo(projectId)), defaultCurrency)
                    .totals(jdbc).stream()
                            .findFirst()
                            .orElse(new BillingQueries.CurrencyTotals(
                                    defaultCurrency, BillingQueries.Total.NONE, BillingQueries.Total.NONE));
            return Outcome.of(new Summary(
                    new Pledged(totals.held(), totals.heldAmount()),
                    new Pledged(totals.sold(), totals.soldAmount()),
                    billed.charged(),
                    billed.refunded(),
                    jdbc.query(
                            ProjectRows.POOLS + " and project_id = ? order by position",
                            (row, n) -> ProjectRows.pool(row),
                            projectId),
                    rows.subList(1, rows.size())));
        };
        Outcome<Summary> found = snapshots.ofReplica(true, () -> true, report);
        // A project that was made a moment ago may not have reached the replica.
        return found.refused().isPresent() ? snapshots.ofPrimary(true, report) : found;
    }

    @Override
    public StatusCounts statusCounts(ProjectScope scope, UUID projectId) {
        return snapshots.ofPrimary(true, jdbc -> {
            Object rewardIds = ProjectRows.rewardIds(jdbc, scope.narrowedTo(projectId));
            return jdbc.queryForObject(
                    """
                    select count(*) filter (where own and status = 'PENDING'), count(*) filter (where own and status = 'CONFIRMED'),
                           count(*) filter (where status in ('WAITING', 'QUEUED')), count(*) filter (where not own and status in ('PENDING', 'CONFIRMED'))
                    from (select status, reward_ids <@ ?::uuid[] as own from reservation where reward_ids && ?::uuid[]) r""",
                    (row, n) -> new StatusCounts(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                    rewardIds,
                    rewardIds);
        });
    }

    @Override
    public EndingPreview cancellationPreview(ProjectScope scope, UUID rewardId, boolean refundRedeemed) {
        return snapshots.ofPrimary(true, jdbc -> EndingPreviews.ofCancelling(jdbc, scope, rewardId, refundRedeemed));
    }

    @Override
    public EndingPreview failurePreview(ProjectScope scope, UUID projectId, boolean refundRedeemed) {
        return snapshots.ofPrimary(
                true, jdbc -> EndingPreviews.ofFailing(jdbc, scope.narrowedTo(projectId), refundRedeemed));
    }

    @Override
    public List<Moment> sales(ProjectScope scope, UUID projectId, @Nullable UUID rewardId) {
        return snapshots.ofReplica(
                true,
                () -> true,
                jdbc -> new NamedParameterJdbcTemplate(jdbc)
                        .query(
                                sales,
                                Map.of(
                                        "rewards",
                                        rewardId == null
                                                ? requireNonNull(
                                                        ProjectRows.rewardIds(jdbc, scope.narrowedTo(projectId)))
                                                : ProjectRows.rewardIds(jdbc, scope.narrowedTo(projectId), rewardId)),
                                (row, n) -> new Moment(
                                        Sql.instant(row, "at"),
                                        row.getBigDecimal("pledged").toBigInteger(),
                                        row.getBigDecimal("paid").toBigInteger())));
    }

    @Override
    public void export(ReservationFilter filter, Consumer<ExportRow> rows) {
        boolean narrow = filter.narrow();
        AtomicBoolean untouched = new AtomicBoolean(true);
        snapshots.ofReplica(narrow, untouched::get, jdbc -> {
            Conditions where = Conditions.onTime(filter)
                    .and(Conditions.onContent(jdbc, filter))
                    .and(
                            "rw.project_id = any(?::uuid[])",
                            ProjectRows.projectIds(filter.scope().narrowedTo(filter.projectId())))
                    .and("rw.id = ?", filter.rewardId())
                    .and(
                            Boolean.TRUE.equals(filter.unredeemed())
                                    ? "(i.item ->> 'quantity')::integer > coalesce((i.item ->> 'redeemed')::integer, 0)"
                                    : "true")
                    .and("jsonb_exists(i.item::jsonb -> 'seats', ?)", filter.seat());
            jdbc.query(
                    // Adding an empty interval keeps it off the index of everyone's times.
                    EXPORT.formatted(where, filter.newestFirst() ? "desc" : "", narrow ? "+ interval '0'" : ""),
                    (RowCallbackHandler) row -> {
                        untouched.set(false);
                        rows.accept(exportRow(row));
                    },
                    where.values().toArray());
            return true;
        });
    }

    private ExportRow exportRow(ResultSet row) throws SQLException {
        ReservedItem item =
                StoredJson.read(row.getString("item"), ReservedItem[].class).get(0);
        return new ExportRow(
                Sql.id(row, "funding_id"),
                Sql.id(row, "user_id"),
                Status.valueOf(row.getString("status")),
                item,
                row.getString("reward_name"),
                row.getString("option_name"),
                Sql.instantOrNull(row, "confirmed_at"),
                Sql.id(row, "project_id"),
                requireNonNullElse(row.getString("currency"), defaultCurrency),
                row.getString("category"),
                new Redemptions(StoredJson.read(row.getString("redemptions"), Redemption[].class)).lastOf(item),
                row.getString("reference"));
    }

    private static SummaryLine line(ResultSet row) throws SQLException {
        return new SummaryLine(
                Sql.id(row, "reward_id"),
                row.getString("reward_name"),
                Sql.idOrNull(row, "option_id"),
                row.getString("option_name"),
                row.getLong("held"),
                row.getLong("sold"),
                row.getBigDecimal("held_amount").toBigInteger(),
                row.getBigDecimal("sold_amount").toBigInteger(),
                row.getLong("redeemed"),
                row.getString("category"));
    }

    private static String script(String name) throws IOException {
        return new ClassPathResource("db/" + name + ".sql").getContentAsString(UTF_8);
    }
}
