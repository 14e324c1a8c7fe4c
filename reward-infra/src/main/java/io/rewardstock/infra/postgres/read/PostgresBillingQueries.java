package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.infra.postgres.billing.BillingBackfill;
import io.rewardstock.infra.postgres.billing.EntryRow;
import io.rewardstock.infra.postgres.rows.Cursors;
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
    private static final int MOST_EVENTS_AT_ONCE = 8_000;

    /** The next batches, as far as it takes to have {@code :batches} events. */
    private static final String NEXT_BATCHES = """
            select id, last_position, size from (
                select *, sum(size) over (order by last_position) - size as earlier from (
                    select id, last_position, size from (%s) every where last_position > :after order by last_position limit :batches) some_of) counted
            where earlier < :batches order by last_position""";

    /** An entry's place: its event's position in the feed, and its own within the event. */
    private record Place(long position, long k) {
        @Override
        public String toString() {
            return position + "_" + k;
        }
    }

    private record Batch(long id, long lastPosition, int size) {}

    private record Found(Place place, BilledEntry entry) {}

    private final JdbcTemplate jdbc;
    private final NamedParameterJdbcTemplate named;
    private final ReportTransactions reports;
    private final BillingBackfill backfill;
    private final EventFeed feed;
    private final String defaultCurrency;

    PostgresBillingQueries(
            JdbcTemplate jdbc,
            ReportTransactions reports,
            BillingBackfill backfill,
            EventFeed feed,
            Settings settings) {
        this.jdbc = jdbc;
        this.named = new NamedParameterJdbcTemplate(jdbc);
        this.reports = reports;
        this.backfill = backfill;
        this.feed = feed;
        this.defaultCurrency = settings.pages().currency();
    }

    @Override
    public Page<BilledEntry> list(BillingFilter filter, @Nullable String after, int limit) {
        Place start = after == null
                ? new Place(0, 0)
                : Cursors.parse(after, 2, fields -> new Place(Cursors.number(fields[0]), Cursors.number(fields[1])));
        backfill.requireComplete();
        EntrySearch search = new EntrySearch(jdbc, filter, defaultCurrency);
        // No entry is dated after its event.
        long searched = Math.max(start.position() - 1, filter.from() == null ? 0 : feed.positionBefore(filter.from()));
        long endsAtNanos = System.nanoTime() + SEARCH_TIME.toNanos();
        List<Found> found = new ArrayList<>();
        for (int events = 2 * limit; found.size() <= limit; events = Math.min(4 * events, MOST_EVENTS_AT_ONCE)) {
            List<Batch> batches = named.query(
                    NEXT_BATCHES.formatted(search.batches()),
                    search.values().addValue("after", searched).addValue("batches", events),
                    (row, n) -> new Batch(row.getLong("id"), row.getLong("last_position"), row.getInt("size")));
            if (batches.isEmpty()) {
                return new Page<>(found, null).map(Found::entry);
            }
            found.addAll(entries(search, batches, start, limit + 1 - found.size()));
            searched = batches.get(batches.size() - 1).lastPosition();
            if (found.size() <= limit && System.nanoTime() - endsAtNanos > 0) {
                return new Page<>(found, new Place(searched + 1, 0).toString()).map(Found::entry);
            }
        }
        return new Page<>(found.subList(0, limit), found.get(limit - 1).place().toString()).map(Found::entry);
    }

    @Override
    public void export(BillingFilter filter, Consumer<BilledEntry> entries) {
        stream(
                filter,
                search -> "select " + EntryRow.COLUMNS + search.entries() + "order by b.last_position, b.id, e.n, e.k",
                row -> entries.accept(EntryRow.read(row, defaultCurrency)));
    }

    @Override
    public List<CurrencyTotals> totals(BillingFilter filter) {
        backfill.requireComplete();
        EntrySearch search = new EntrySearch(jdbc, filter, defaultCurrency);
        return reports.ofPrimary(search.narrow(), search::totals);
    }

    @Override
    public void refunds(BillingFilter filter, long limit, Consumer<Refund> refunds) {
        stream(
                filter,
                search ->
                        "select payer_funding_id, payer_user_id, min(reference) as reference, p.currency, -sum(amount) as amount"
                                + search.refunds()
                                + "group by payer_funding_id, payer_user_id, p.currency order by min(array[b.id, e.n, e.k]) limit "
                                + limit,
                row -> refunds.accept(new Refund(
                        Sql.id(row, "payer_funding_id"),
                        Sql.id(row, "payer_user_id"),
                        row.getString("reference"),
                        row.getString("currency"),
                        row.getBigDecimal("amount").toBigInteger())));
    }

    private List<Found> entries(EntrySearch search, List<Batch> batches, Place after, int limit) {
        return named.query(
                "select b.base + e.n as position, " + EntryRow.COLUMNS
                        + search.entriesIn(
                                "select * from unnest(cast(:ids as bigint[]), cast(:bases as bigint[])) b (id, base)")
                        + "and (b.base + e.n, e.k) > (:position, :k) order by position, e.k limit " + limit,
                search.values()
                        .addValue("ids", batches.stream().mapToLong(Batch::id).toArray())
                        .addValue(
                                "bases",
                                batches.stream()
                                        .mapToLong(batch -> batch.lastPosition() - batch.size())
                                        .toArray())
                        .addValue("position", after.position())
                        .addValue("k", after.k()),
                (row, n) -> new Found(
                        new Place(row.getLong("position"), row.getLong("k")), EntryRow.read(row, defaultCurrency)));
    }

    /** Never from the replica, where a list of refunds could be short by its lag. */
    private void stream(BillingFilter filter, Function<EntrySearch, String> query, RowCallbackHandler rows) {
        backfill.requireComplete();
        EntrySearch search = new EntrySearch(jdbc, filter, defaultCurrency);
        reports.ofPrimary(search.narrow(), snapshot -> {
            new NamedParameterJdbcTemplate(snapshot).query(query.apply(search), search.values(), rows);
            return true;
        });
    }
}
