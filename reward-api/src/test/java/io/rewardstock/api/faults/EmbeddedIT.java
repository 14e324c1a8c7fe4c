package io.rewardstock.api.faults;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** One life of the jar with its own servers: started, killed in mid-rush, started again, stopped in mid-request. */
@Slow
class EmbeddedIT {
    @Test
    void theEmbeddedDefaultLosesNothing() throws Exception {
        Path data = Servers.folder().resolve("a data folder");
        List<String> settings = List.of("--reward.data-dir=" + data, "--reward.demo=true");
        try (ServiceProcess service = new ServiceProcess(settings).awaitListening()) {
            JdbcTemplate before = database(service).sql();
            assertThat(before.queryForList(
                            "select setting from pg_settings where name in ('fsync', 'synchronous_commit', 'full_page_writes')",
                            String.class))
                    .containsExactly("on", "on", "on");
            ServiceProcess second = new ServiceProcess(settings);
            assertThat(second.awaitExit()).isNotZero();
            assertThat(second.log())
                    .contains("is in use by another Reward Stock")
                    .doesNotContain("\tat ");

            killInMidRush(service);
            assertThat(service.api()
                            .get("/internal/rewards?projectId=00000000-0000-4000-8000-000000000000")
                            .each("/items", "name"))
                    .hasSize(6);

            stopInMidRequest(service);
            try (Stream<Path> files = Files.walk(data, 2)) {
                assertThat(files)
                        .as("the servers' pid files")
                        .noneMatch(file -> file.toString().endsWith(".pid"));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --server.address=0.0.0.0                    | reward.service-token
            --reward.demo=true --reward.service-token=x | reward.demo=true
            --reward.service-tokn=x                     | reward.service-tokn
            --reward.batch.max-size=0                   | reward.batch.max-size
            --spring.profiles.active=redis,baseline     | spring.profiles.active
            --spring.datasource.url=jdbc:h2:mem:x       | spring.datasource.url
            """)
    void aBadSettingStopsStartUpWithASentenceThatNamesIt(String settings, String named) throws Exception {
        ServiceProcess service = new ServiceProcess(List.of(settings.split(" ")));

        assertThat(service.awaitExit()).isNotZero();
        assertThat(service.log()).containsSubsequence("FAILED TO START", named).doesNotContain("\tat ");
    }

    private static void killInMidRush(ServiceProcess service) throws Exception {
        try (Traffic traffic = new Traffic(List.of(service.api()), false, 1)) {
            traffic.awaitSales(300);
            Shop failing = new Shop(service.api());
            UUID pool = failing.pool(99_999);
            pledge(failing, failing.reward(null, "holdSeconds", null, "draws", Shop.draws(pool, 2)), 4_000);
            failing.end(null).ok();
            await().pollInterval(Duration.ofMillis(10))
                    .until(() -> !failing.poolStock(pool).contains("/8000/"));
            service.kill();
            assertThat(database(service).sql().queryForObject("select held from pool where id = ?", Long.class, pool))
                    .as("held when it was killed")
                    .isBetween(1L, 7_999L);
            service.launch();
            service.awaitListening();
            traffic.awaitSales(100);
            failing.settled();
            assertThat(failing.poolStock(pool)).isEqualTo("99999/0/0");
            JdbcTemplate sql = database(service).sql();
            traffic.settle(sql);
            Checker.Records records = traffic.records();
            Supplier<List<String>> check = () -> Checker.check(sql, records);
            assertThat(check.get()).isEmpty();
            assertThat(traffic.surprises).isEmpty();
            PlantedFaults.assertEachIsCaught(sql, records);

            sql.update(
                    "update reservation set status = 'CONFIRMED' where reward_ids && array[?, ?]",
                    traffic.stories.scarce,
                    traffic.stories.hall);
            assertThat(check.get())
                    .anyMatch(finding -> finding.startsWith("oversold"))
                    .anyMatch(finding -> finding.startsWith("double-seated"))
                    .anyMatch(finding -> finding.startsWith("pool oversold"))
                    .noneMatch(finding -> finding.startsWith("lost"));
            sql.update(
                    "delete from reservation where funding_id = ?::uuid",
                    traffic.accepted.stream()
                            .filter(records::kept)
                            .findFirst()
                            .orElseThrow()
                            .path("fundingId")
                            .asString());
            assertThat(check.get()).anyMatch(finding -> finding.startsWith("lost"));
        }
    }

    private static void pledge(Shop shop, UUID reward, int backers) {
        for (int sent = 0; sent < backers; sent += 500) {
            shop.api()
                    .post(
                            "/internal/reservations/batch",
                            Api.json(
                                    "commands",
                                    Stream.generate(() -> Api.json(
                                                    "type",
                                                    "RESERVE",
                                                    "userId",
                                                    randomUUID(),
                                                    "fundingId",
                                                    randomUUID(),
                                                    "items",
                                                    List.of(Funding.item(reward, 1))))
                                            .limit(500)
                                            .toList()))
                    .ok();
        }
    }

    private static void stopInMidRequest(ServiceProcess service) throws Exception {
        Shop shop = new Shop(service.api());
        UUID reward = shop.reward(1);
        CompletableFuture<Answer> inFlight;
        try (Connection brake =
                database(service).leaveOpen("select from reward where id = '" + reward + "' for update")) {
            inFlight = CompletableFuture.supplyAsync(shop.funding(reward, 1)::reserve);
            await().pollInterval(Duration.ofMillis(10))
                    .until(() -> service.api()
                            .get("/actuator/prometheus?includedNames=reward_queue_depth")
                            .body()
                            .strip()
                            .endsWith(" 1.0"));
            service.signal("TERM");
            await().pollInterval(Duration.ofMillis(10))
                    .until(() -> service.log().contains("Commencing graceful shutdown"));
            brake.rollback();
        }
        inFlight.join().ok();
        service.awaitExit();
    }

    private static TestDatabase database(ServiceProcess service) throws IOException {
        return new TestDatabase(service.log().replaceFirst("(?s).*Embedded PostgreSQL is at (\\S+),.*", "$1")
                + "?password="
                + Files.readString(Path.of(service.log().replaceFirst("(?s).*with its data in ([^\\n]+).*", "$1"))
                        .resolveSibling("postgres.password")));
    }
}
