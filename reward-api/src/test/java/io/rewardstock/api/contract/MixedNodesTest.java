package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.sales.Enqueue;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.infra.settings.Profile;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.redisson.api.RedissonClient;

/** The profiles at once, on one database. */
class MixedNodesTest {
    private final Cluster cluster = Cluster.shared();
    private final Shop shop = new Shop(cluster.api(0));

    @Test
    void cartsInOpposingOrdersNeitherDeadlockNorOversell() {
        UUID one = shop.reward(30);
        UUID other = shop.reward(50);

        List<Answer> answers = Crowd.together(
                80,
                i -> Crowd.resending((i % 3 == 0
                                ? shop.funding(item(one, 1), item(other, 1))
                                : shop.funding(item(other, 1), item(one, 1)))
                        .via(cluster.api(i))::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 30L, "OUT_OF_STOCK", 50L));
        assertThat(shop.stock(other)).isEqualTo("20/30/0");
        shop.audit();
    }

    @Test
    void placesKeepTheirOrderAcrossNodesAndAnEmptiedRedis() {
        UUID reward = shop.reward(4);
        shop.room(reward, 0, null).ok();
        List<Funding> line = IntStream.range(0, 8)
                .mapToObj(i -> shop.funding(reward, 1).via(cluster.api(i)).waiting())
                .toList();
        cluster.node(Profile.REDIS).bean(RedissonClient.class).getKeys().flushall();

        shop.room(reward, 9, null).ok();

        line.get(3).becomes("PENDING");
        assertThat(line.stream().map(Funding::status).toList())
                .isEqualTo(List.of(
                        "PENDING", "PENDING", "PENDING", "PENDING", "WAITING", "WAITING", "WAITING", "WAITING"));
    }

    /** These nodes have no broker, so what they queue is never sent. */
    @Test
    void aLostMessageIsMadeUpForByTheSweepAndRestoreCancelsOne() {
        Item item = new Item(shop.reward(5), null, 1, List.of(), false);
        Funding lost = shop.funding();
        Funding cancelled = shop.funding();
        cluster.node(Profile.BATCHED)
                .bean(RewardStockService.class)
                .executeJob(Stream.of(lost, cancelled)
                        .map(each -> new Enqueue(each.id(), Caller.service(each.user()), List.of(item)))
                        .toList());
        lost.confirm().conflict("RESERVATION_NOT_HELD");
        cancelled.restore().ok();

        cluster.clock().advanceSeconds(30);

        lost.becomes("PENDING");
        assertThat(shop.stock(item.rewardId())).isEqualTo("4/1/0");
    }

    @Test
    void theFeedMissesNoWriterThatCommitsLateAndWaitsForNoStranger() throws SQLException {
        Funding slow = shop.funding(shop.reward(1), 1)
                .via(cluster.node(Profile.BASELINE).api());
        Funding quick = shop.funding(shop.reward(1), 1)
                .via(cluster.node(Profile.BATCHED).api());
        cluster.database().sql().execute("""
                create function stall() returns trigger language plpgsql as
                    'begin set local lock_timeout = 0; perform pg_advisory_xact_lock(7); return new; end';
                create trigger stall after insert on reservation for each row when (new.funding_id = '%s') execute function stall()""".formatted(slow.id()));
        FeedReader feed = new FeedReader(shop.api());
        Supplier<List<String>> seen = () -> feed.readOn().stream()
                .filter(event -> Stream.of(slow, quick)
                        .anyMatch(funding -> funding.id()
                                .toString()
                                .equals(event.path("fundingId").asString())))
                .map(event ->
                        (event.path("fundingId").asString().equals(slow.id().toString()) ? "slow " : "quick ")
                                + event.path("type").asString())
                .toList();
        assertThat(seen.get()).isEmpty();

        try (Connection stranger = cluster.database().leaveOpen("select pg_current_xact_id()");
                Connection brake = cluster.database().leaveOpen("select pg_advisory_xact_lock(7)")) {
            CompletableFuture<Answer> late = CompletableFuture.supplyAsync(slow::reserve);
            cluster.database().awaitLockWaiter();
            quick.held().confirm().ok();
            await().untilAsserted(() -> assertThat(seen.get()).containsExactly("quick RESERVED", "quick CONFIRMED"));
            brake.rollback();
            late.join().ok();

            await().untilAsserted(() ->
                    assertThat(seen.get()).containsExactly("quick RESERVED", "quick CONFIRMED", "slow RESERVED"));
            stranger.rollback();
        }
    }
}
