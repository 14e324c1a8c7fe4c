package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.infra.postgres.billing.EntryRow;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.settings.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresBillingQueries implements BillingQueries {
    private static final Duration SEARCH_TIME = Duration.ofMillis(1_500);
    private static final int MOST_BATCHES_AT_ONCE = 500;

    private static final String EVERY_BATCH =
            "select last_position from event_batch where last_position > :after order by last_position limit :count";
    /** It keeps the order of {@code :batches}, so that a page ends without reading them all. */
    private static final String IN_BATCHES = """
            unnest(cast(:batches as bigint[])) with ordinality wanted (batch_end, rank),
            lateral (select id, last_position, size from event_batch where last_position = batch_end offset 0) b,
            lateral (select * from billing_entry where batch_id = b.id offset 0)""";

    private static final String WITH_BATCHES = " join event_batch b on b.id = e.batch_id ";
    private static final String PAGE = """
            select b.last_position - b.size + e.n as position, e.k, %s from %s
            where (b.last_position - b.size + e.n, e.k) > (:position, :k) order by %s, e.n, e.k limit %d""";

    /** An entry's place: its event's position in the feed, and its own within the event. */
    private record Place(long position, long k) {
        @Override
        public String toString() {
            return position + "_" + k;
        }
    }

    private record Found(Place place, BilledEntry entry) {}

    private final JdbcTemplate jdbc;
    private final NamedParameterJdbcTemplate named;
    private final ReportTransactions reports;
    private final EventFeed feed;
    private final String defaultCurrency;

    PostgresBillingQueries(JdbcTemplate jdbc, ReportTransactions reports, EventFeed feed, Settings settings) {
        this.jdbc = jdbc;
        this.named = new NamedParameterJdbcTemplate(jdbc);
        this.reports = reports;
        this.feed = feed;
        this.defaultCurrency = settings.pages().currency();
    }

    @Override
    public Page<BilledEntry> list(BillingFilter filter, @Nullable String after, int limit) {
        Place start = after == null
                ? new Place(0, 0)
                : Cursors.parse(after, 2, fields -> new Place(Cursors.number(fields[0]), Cursors.number(fields[1])));
        EntrySearch search = new EntrySearch(jdbc, filter, defaultCurrency);
        search.values().addValue("position", start.position()).addValue("k", start.k());
        if (search.byPayer()) {
            return page(find(search, search.entries() + WITH_BATCHES, "b.last_position", limit + 1), limit, null);
        }
        // No entry is dated after its event.
        long searched = Math.max(start.position() - 1, filter.from() == null ? 0 : feed.positionBefore(filter.from()));
        long endsAtNanos = System.nanoTime() + SEARCH_TIME.toNanos();
        List<Found> found = new ArrayList<>();
        do {
            List<Long> batches = named.query(
                    search.byProject() ? EventRow.BATCHES_OF_PROJECTS : EVERY_BATCH,
                    search.values().addValue("after", searched).addValue("count", MOST_BATCHES_AT_ONCE),
                    (row, n) -> row.getLong(1));
            if (batches.isEmpty()) {
                return page(found, limit, null);
            }
            search.values().addValue("batches", Sql.longs(batches, Long::longValue));
            found.addAll(find(search, search.entriesOf(IN_BATCHES), "rank", limit + 1 - found.size()));
            searched = batches.get(batches.size() - 1);
        } while (found.size() <= limit && System.nanoTime() - endsAtNanos < 0);
        return page(found, limit, new Place(searched + 1, 0).toString());
    }

    @Override
    public void export(BillingFilter filter, Consumer<BilledEntry> entries) {
        stream(
                filter,
                search -> "select " + search.columns() + " from " + search.entries() + WITH_BATCHES
                        + "order by b.last_position, b.id, e.n, e.k",
                row -> entries.accept(EntryRow.read(row, defaultCurrency)));
    }

    @Override
    public List<CurrencyTotals> totals(BillingFilter filter) {
        EntrySearch search = new EntrySearch(jdbc, filter, defaultCurrency);
        return reports.ofPrimary(search.byProject() || search.byPayer(), search::totals);
    }

    @Override
    public void refunds(BillingFilter filter, Consumer<Refund> refunds) {
        stream(
                filter,
                search ->
                        "select payer_funding_id, payer_user_id, min(reference) as reference, p.currency, -sum(amount) as amount from "
                                + search.entries()
                                + " where amount < 0 group by payer_funding_id, payer_user_id, p.currency order by min(array[batch_id, n, k])",
                row -> refunds.accept(new Refund(
                        Sql.id(row, "payer_funding_id"),
                        Sql.id(row, "payer_user_id"),
                        row.getString("reference"),
                        row.getString("currency"),
                        row.getBigDecimal("amount").toBigInteger())));
    }

    private List<Found> find(EntrySearch search, String from, String batchOrder, int limit) {
        return named.query(
                PAGE.formatted(search.columns(), from, batchOrder, limit),
                search.values(),
                (row, n) -> new Found(
                        new Place(row.getLong("position"), row.getLong("k")), EntryRow.read(row, defaultCurrency)));
    }

    /** @param nextIfShort where to go on if no more than a page was found */
    private static Page<BilledEntry> page(List<Found> found, int limit, @Nullable String nextIfShort) {
        return (found.size() > limit
                        ? new Page<>(
                                found.subList(0, limit),
                                found.get(limit - 1).place().toString())
                        : new Page<>(found, nextIfShort))
                .map(Found::entry);
    }

    /** Never from the replica, where a list of refunds could be short by its lag. */
    private void stream(BillingFilter filter, Function<EntrySearch, String> query, RowCallbackHandler rows) {
        EntrySearch search = new EntrySearch(jdbc, filter, defaultCurrency);
        reports.ofPrimary(search.byProject() || search.byPayer(), snapshot -> {
            new NamedParameterJdbcTemplate(snapshot).query(query.apply(search), search.values(), rows);
            return true;
        });
    }
}
