package io.rewardstock.api.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Log;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequestIdsTest extends ContractTest {
    @Test
    void everyAnswerAndProblemHasTheCallersIdOrANewOne() {
        Api traced = api.with("X-Request-Id", "ticket \"4711\" <b>");
        UUID reward = shop.reward(0);

        for (Answer answer : List.of(
                shop.funding(reward, 1).via(traced).reserve(),
                traced.post("/internal/rewards", "{"),
                traced.get("/api/campaign"),
                traced.get("/nowhere"),
                traced.get("/internal//rewards"),
                traced.post("/internal/rewards", new byte[2_000_000]))) {
            assertThat(List.of(answer.header("X-Request-Id"), answer.at("/requestId")))
                    .as(answer.body())
                    .containsOnly("ticket \"4711\" <b>");
        }
        assertThat(Stream.of("/", "/actuator/health", "/internal/reservations.csv?rewardId=" + reward)
                        .map(path -> traced.get(path).ok().header("X-Request-Id")))
                .containsOnly("ticket \"4711\" <b>");
        assertThat(api.with("X-Request-Id", "x".repeat(128)).get("/").header("X-Request-Id"))
                .hasSize(128);
        assertThat(Stream.of(
                                api,
                                api,
                                api.with("X-Request-Id", "x".repeat(129)),
                                api.with("X-Request-Id", "a\tb"),
                                api.with("X-Request-Id", ""))
                        .map(caller -> UUID.fromString(caller.get("/").header("X-Request-Id"))))
                .doesNotHaveDuplicates();
    }

    @Test
    void theLineAboutAFailedCommandHasItsRequestsIdWhicheverThreadWritesIt() {
        UUID reward = shop.reward(9);
        cluster.database()
                .sql()
                .execute("alter table reward add constraint unwritable check (id <> '" + reward
                        + "' or held = 0) not valid");
        try (Log log = new Log()) {
            // Such a line is written every ten seconds at most, and an earlier test may have had its turn.
            await().pollDelay(Duration.ZERO).atMost(Duration.ofSeconds(20)).untilAsserted(() -> {
                Answer answer = shop.funding(reward, 1).reserve().refused(503, "UNAVAILABLE");
                assertThat(log.lines())
                        .anyMatch(line -> line.contains("[" + answer.at("/requestId") + "] [stack trace]"));
            });
        } finally {
            cluster.database().sql().execute("alter table reward drop constraint unwritable");
        }
    }
}
