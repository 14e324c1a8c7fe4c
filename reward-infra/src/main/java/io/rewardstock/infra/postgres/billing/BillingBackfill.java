package io.rewardstock.infra.postgres.billing;

import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Replays the histories that were stored without billing entries, from the newest batch down. Safe to run on all nodes at once. */
@Component
public class BillingBackfill {
    /** SQL for whether every entry is stored, and can be found by its project. */
    public static final String COMPLETE = "(select unbilled_up_to = 0 and unnoted_up_to = 0 from backfill)";

    public static final String NOT_READY =
            "The billing entries of older reservations are still being worked out, so ask again shortly";

    private static final int LOOKED_AT = 20_000;
    private static final int REPLAYED_AT_ONCE = 500;

    private static final String PAGE = """
            with looked as materialized (
                select batch_id, funding_id, status is null and type in ('CHANGED', 'RESTORED', 'TRANSFERRED') as incomplete
                from event_row where batch_id <= ? order by batch_id desc limit %1$d)
            select case when count(*) = %1$d then min(batch_id) else 0 end as lowest,
                   array(select funding_id from looked where incomplete limit %2$d) as funding_ids
            from looked""".formatted(LOOKED_AT, REPLAYED_AT_ONCE);

    private final JdbcTemplate jdbc;
    private final EventFeed feed;

    BillingBackfill(JdbcTemplate jdbc, EventFeed feed) {
        this.jdbc = jdbc;
        this.feed = feed;
    }

    /** One page. */
    public void run() {
        if (!isComplete()) {
            feed.backfill();
            replayPage();
        }
    }

    /** It first helps for a second, which is all that a small database takes. */
    public void requireComplete() {
        long endsAtNanos = System.nanoTime() + Duration.ofSeconds(1).toNanos();
        while (!isComplete()) {
            if (System.nanoTime() - endsAtNanos > 0) {
                throw new RefusalException(Code.UNAVAILABLE.because(NOT_READY));
            }
            run();
        }
    }

    private boolean isComplete() {
        return Boolean.TRUE.equals(jdbc.queryForObject("select " + COMPLETE, Boolean.class));
    }

    private void replayPage() {
        record Page(long lowestBatch, List<UUID> fundingIds) {}
        Long top = jdbc.queryForObject("select unbilled_up_to from backfill", Long.class);
        Page page = jdbc.queryForObject(
                PAGE, (row, n) -> new Page(row.getLong("lowest"), Sql.idList(row, "funding_ids")), top);
        new HistoryReplay(jdbc).store(page.fundingIds());
        if (page.fundingIds().size() < REPLAYED_AT_ONCE) {
            jdbc.update("update backfill set unbilled_up_to = least(unbilled_up_to, ?)", page.lowestBatch());
        }
    }
}
