package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.reservation.Status;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** What a small project's reads cost beside a neighbour's long history, in rows that PostgreSQL says it has read. */
class QueryCostTest {
    private static final int NEIGHBOURS = 30_000;
    private static final UUID REGULAR = randomUUID();

    private static TestDatabase database;
    private static SpareNode node;
    private static Shop shop;
    private static UUID reward;

    @BeforeAll
    static void fill() throws Exception {
        node = SpareNode.takeWithoutJobs();
        database = node.database();
        Shop neighbour = new Shop(node.api());
        UUID theirs = neighbour.reward(null);
        database.sql().update("""
                with batch as (insert into event_batch (size, at) select 100, '2026-01-01Z'::timestamptz + n * interval '1 s' from generate_series(1, ? / 100) n returning *)
                insert into reservation (first_batch_id, first_n, funding_id, user_id, created_at, status, revision, reward_ids, items)
                select id, n, gen_random_uuid(), ?, at, 'CONFIRMED', 1, array[?],
                       json_build_array(json_build_object('reservationId', gen_random_uuid(), 'rewardId', ?, 'quantity', 1, 'itemAmount', 1, 'seats', '[]'::json))
                from batch, generate_series(1, 100) n""", NEIGHBOURS, REGULAR, theirs, theirs);
        shop = new Shop(node.api());
        reward = shop.reward(9);
        shop.funding(reward, 1).held().change(item(theirs, 1)).ok();
        shop.funding(reward, 1).held().restore().ok();
        shop.funding(reward, 1).held();
        node.bean(EventFeed.class).numberNewEvents();
        database.sql().execute("analyze");
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void itsFeedPassesOverTheNeighbour() {
        EventFeed feed = node.bean(EventFeed.class);
        assertThat(new FeedReader(node.api(), "&projectId=" + shop.projectId()).readOn())
                .hasSize(5);
        assertThat(rowsRead(() -> feed.read(ProjectScope.ALL, shop.projectId(), null, 0, 100)))
                .isLessThan(100);
    }

    @ParameterizedTest
    @CsvSource({"true,,3,2", "false,RESTORED,1,1", "false,WAITING,0,0"})
    void aListReadsLittleButWhatItFinds(boolean ofProject, Status status, int most, int found) {
        ReservationFilter filter = new ReservationFilter(
                ProjectScope.ALL,
                ofProject ? shop.projectId() : null,
                null,
                null,
                null,
                null,
                status == null ? Set.of() : Set.of(status),
                null,
                null,
                null,
                null,
                null,
                false);

        assertThat(rowsRead(() -> assertThat(node.bean(ReservationQueries.class)
                                .list(filter, null, 100)
                                .items())
                        .hasSize(found)))
                .isLessThanOrEqualTo(4L * most);
    }

    @Test
    void aPagesReserveDoesNotReadWhatItsUserBoughtElsewhere() {
        assertThat(rowsRead(() -> assertThat(node.bean(StockRepository.class)
                                .pageHolds(List.of(REGULAR))
                                .get())
                        .isEmpty()))
                .isZero();
    }

    private static long rowsRead(Runnable read) {
        String sum =
                "select pg_stat_get_xact_tuples_returned('reservation'::regclass) + pg_stat_get_xact_tuples_fetched('reservation'::regclass)"
                        + " + (select sum(pg_stat_get_xact_tuples_fetched(indexrelid)) from pg_index where indrelid = 'reservation'::regclass)";
        JdbcTemplate jdbc = node.bean(JdbcTemplate.class);
        return node.bean(TransactionTemplate.class).execute(status -> {
            long before = jdbc.queryForObject(sum, Long.class);
            read.run();
            return jdbc.queryForObject(sum, Long.class) - before;
        });
    }
}
