package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.Standby;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.api.support.TestPostgres;
import io.rewardstock.infra.embedded.EmbeddedDatabase;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A reserve is answered 503 while its write is in doubt, and the sale then closes. Its retry may be refused only if that write never commits. */
@Slow
@Timeout(120)
class FinalRefusalTest {
    private static EmbeddedDatabase server;
    private static TestDatabase database;

    private final MovableClock clock = new MovableClock();

    @BeforeAll
    static void start() throws Exception {
        server = TestPostgres.start(Servers.folder());
        database = new TestDatabase(server.getJdbcUrl());
    }

    @AfterAll
    static void stop() throws Exception {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"batched", "redis", "baseline"})
    void aRetryIsNotRefusedWhileTheFirstAttemptWaitsForAStandby(String profile) throws Exception {
        try (Node node = node(database, profile)) {
            Funding order = order(node);
            try {
                database.requireStandby("absent");
                order.reserve().expect(503);
                clock.advanceSeconds(61);
                order.reserve().expect(503);
                assertThat(node.api().get("/actuator/health").expect(503).body())
                        .contains("WAITING_FOR_STANDBY");
            } finally {
                database.requireStandby("");
            }
            await().until(() -> node.api().get("/actuator/health").status() == 200);
            assertThat(order.reserve().ok().at("/status")).isEqualTo("PENDING");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"batched", "redis"})
    void aCommitWhoseWaitIsCancelledIsNotAnsweredAsDurable(String profile) throws Exception {
        try (Node node = node(database, profile)) {
            Funding order = order(node);
            try {
                database.requireStandby("absent");
                for (int attempt = 0; attempt < 2; attempt++) {
                    CompletableFuture<Answer> answer = CompletableFuture.supplyAsync(order::reserve);
                    await().until(() -> {
                        database.sql()
                                .queryForList(
                                        "select pg_cancel_backend(pid) from pg_stat_activity where wait_event = 'SyncRep'");
                        return answer.isDone();
                    });
                    assertThat(answer.join().expect(503).at("/detail")).contains("standby");
                }
            } finally {
                database.requireStandby("");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"batched, false", "batched, true", "redis, true"})
    void aWriteThatArrivesAfterItsAnswerDoesNotCommit(String profile, boolean connectionBreaks) throws Exception {
        try (TcpProxy link = new TcpProxy()) {
            link.pointAt(Standby.portOf(server));
            try (Node node = node(
                            new TestDatabase(
                                    "jdbc:postgresql://127.0.0.1:" + link.port() + "/postgres?prepareThreshold=0"),
                            profile);
                    Node other = node(database, "batched")) {
                Funding order = order(node);
                CountDownLatch write = link.delayRequest("insert into event_batch", connectionBreaks);
                order.reserve().expect(503);
                clock.advanceSeconds(61);
                order.via(other.api()).reserve().conflict("SALE_CLOSED");

                write.countDown();

                await().during(Duration.ofMillis(500))
                        .until(() -> order.via(other.api()).read().status() == 404);
            }
        }
    }

    private Node node(TestDatabase through, String profile) throws Exception {
        return new Node(through, clock, "--spring.profiles.active=" + profile, Servers.redisSetting());
    }

    private Funding order(Node node) {
        Shop shop = new Shop(node.api());
        return shop.funding(shop.reward(9, "closesAt", clock.inSeconds(60), "holdSeconds", null), 1);
    }
}
