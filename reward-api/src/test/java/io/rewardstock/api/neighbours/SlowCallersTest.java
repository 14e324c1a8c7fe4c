package io.rewardstock.api.neighbours;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Log;
import io.rewardstock.api.support.RawCall;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.infra.settings.Profile;
import java.io.IOException;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.json.JsonMapper;

/** Each test has more slow callers than any of the service's pools has threads. */
@Timeout(90)
@Slow
class SlowCallersTest {
    private static final int CROWD = 40;

    private final Cluster cluster = Cluster.shared();
    private final Api api = cluster.node(Profile.BATCHED).api();
    private final Shop shop = new Shop(api);
    private final List<RawCall> slow = new ArrayList<>();

    @AfterEach
    void hangUp() {
        slow.forEach(RawCall::close);
    }

    @Test
    void aBodyThatTricklesInHoldsUpNobodyAndEndsAtItsDeadline() throws IOException {
        UUID reward = shop.reward(9);
        String body = JsonMapper.shared()
                .writeValueAsString(Api.json("fundingId", randomUUID(), "items", List.of(Funding.item(reward, 1))));
        for (String route :
                List.of("POST /internal/rewards/reserve-stock", "GET /actuator/health", "POST /api/reservations")) {
            open(
                    api.with("X-User-Id", randomUUID()),
                    route + " HTTP/1.1\r\nConnection: close\r\nContent-Length: " + body.length());
        }
        open(api, "POST /internal/rewards HTTP/1.1\r\nContent-Length: 999999");
        slow.forEach(call -> call.send("{"));

        shop.funding(reward, 1).held();
        api.get("/actuator/health").ok();

        assertThat(slow.subList(0, 3 * CROWD))
                .as("those that have not met their deadline yet")
                .noneMatch(RawCall::answering);
        assertThat(slow.get(0).send(body.substring(1)).rest())
                .startsWith("HTTP/1.1 200")
                .contains("PENDING");
        assertThat(slow.get(1).rest()).startsWith("HTTP/1.1 408").contains("did not arrive within 10 seconds");
        assertThat(slow.get(3 * CROWD).rest()).startsWith("HTTP/1.1 413").contains("TOO_LARGE");
    }

    @Test
    void aCallerWhoIsStillSendingTooMuchGetsToReadWhy() throws IOException {
        String body = "x".repeat(20_000_000);
        try (RawCall declared =
                        new RawCall(api, "POST /internal/rewards HTTP/1.1\r\nContent-Length: " + body.length());
                RawCall chunked = new RawCall(api, "POST /internal/rewards HTTP/1.1\r\nTransfer-Encoding: chunked")) {
            await().until(declared::answering);
            declared.send(body);
            chunked.send(Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n");

            assertThat(List.of(declared.rest(), chunked.rest()))
                    .allMatch(answer -> answer.startsWith("HTTP/1.1 413") && answer.contains("TOO_LARGE"));
        }
        api.post("/internal/rewards", new byte[20_000_000]).refused(413, "TOO_LARGE");
        assertThat(shop.loadPlan(shop.reward(0), new byte[5 * 1024 * 1024 + 1])
                        .refused(413, "TOO_LARGE")
                        .at("/detail"))
                .startsWith("A seat plan");
    }

    @Test
    void readersWhoNeverReadALargeHallHoldUpNobodyAndLeaveQuietly() throws IOException {
        UUID hall = shop.hall("ABCDEFGHIJ", 10_000);
        Api page = api.bearing(shop.backerSession(randomUUID()).at("/token"));
        String path = "/api/rewards/" + hall + "/seats";
        try (Log log = new Log()) {
            open(page, "GET " + path + " HTTP/1.0");
            await().atMost(Duration.ofSeconds(25)).until(() -> slow.stream().allMatch(RawCall::answering));

            api.get("/internal/events").ok();
            page.get("/api/campaign").ok();
            assertThat(slow.get(0).rest()).hasSizeGreaterThan(5_000_000).endsWith("]}");
            hangUp();

            try (RawCall compressed = new RawCall(page, "GET " + path + " HTTP/1.0\r\nAccept-Encoding: br, gzip")) {
                assertThat(compressed.rest())
                        .containsIgnoringCase("Content-Encoding: gzip")
                        .hasSizeLessThan(1_000_000);
            }
            assertThat(log.lines()).noneMatch(line -> line.contains("[stack trace]"));
        }
    }

    @Test
    void expiredLinksHoldNoThreadWhileTheDatabaseIsAsked() throws Exception {
        Api page = api.bearing(shop.backerSession(randomUUID()).at("/token"));
        cluster.clock().advance(Duration.ofHours(2));
        Semaphore brake = new Semaphore(0);
        List<CompletableFuture<Outcome<Boolean>>> readers = Stream.generate(() -> cluster.node(Profile.BATCHED)
                        .bean(ReadExecutor.class)
                        .submit(() -> {
                            brake.acquireUninterruptibly();
                            return Outcome.of(true);
                        }))
                .limit(4)
                .toList();
        try {
            open(page, "GET /api/campaign HTTP/1.0");
            api.get("/actuator/health").ok();

            assertThat(slow).noneMatch(RawCall::answering);
        } finally {
            brake.release(readers.size());
        }
        assertThat(slow.get(0).rest()).startsWith("HTTP/1.1 401");
    }

    @Test
    void probesAndScrapesDoNotQueueBehindReservesThatWaitForAConnection() throws Exception {
        Api baseline = cluster.node(Profile.BASELINE).api();
        UUID reward = shop.reward(999);
        try (Connection brake =
                cluster.database().leaveOpen("select from reward where id = '" + reward + "' for update")) {
            for (int i = 0; i < 230; i++) {
                String body = JsonMapper.shared()
                        .writeValueAsString(
                                Api.json("fundingId", randomUUID(), "items", List.of(Funding.item(reward, 1))));
                slow.add(new RawCall(
                                baseline.with("X-User-Id", randomUUID()),
                                "POST /internal/rewards/reserve-stock HTTP/1.0\r\nContent-Length: " + body.length())
                        .send(body));
            }
            await().pollInterval(Duration.ofMillis(20))
                    .until(() -> baseline.get("/actuator/prometheus")
                            .body()
                            .matches("(?s).*\nhikaricp_connections_pending\\S+ (19|20)\\d\\.0.*"));

            assertThat(slow).noneMatch(RawCall::answering);
            brake.rollback();
        }
        assertThat(slow.get(229).rest()).startsWith("HTTP/1.1 200");
    }

    private void open(Api caller, String head) {
        Stream.generate(() -> new RawCall(caller, head)).limit(CROWD).forEach(slow::add);
    }
}
