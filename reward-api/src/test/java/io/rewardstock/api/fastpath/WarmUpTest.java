package io.rewardstock.api.fastpath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.sql.Connection;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class WarmUpTest {
    @ParameterizedTest
    @ValueSource(strings = {"batched", "baseline"})
    void itLeavesNoRowOrCountAndMeetsNoLock(String profile) throws Exception {
        TestDatabase database = Servers.newDatabase();
        new Node(database, new MovableClock()).close();

        // A write to any real table would wait for this, and cut the warm-up short.
        try (Connection writersKeptOut = database.leaveOpen(
                        "lock table reward, reservation, purchase_count, event_batch, event_row in share mode");
                Node node = new Node(
                        database,
                        new MovableClock(),
                        "--spring.profiles.active=" + profile,
                        "--reward.warm-up.length=2s",
                        "--reward.service-token=x")) {
            Api api = node.api().bearing("x");

            assertThat(node.bean(WarmUp.class).requests()).isGreaterThanOrEqualTo(WarmUpLoad.SIZE);
            assertThat(api.get("/actuator/prometheus")
                            .body()
                            .lines()
                            .filter(line -> line.matches(
                                    "(reward_commands|reward_batch_size|http_server_requests_seconds_count).*")))
                    .allMatch(line -> line.matches(".* 0(\\.0)?"));
            assertThat(Stream.of("rewards", "reservations", "events")
                            .map(list -> api.get("/internal/" + list).at("/items")))
                    .containsOnly("[]");
            writersKeptOut.rollback();
            await().until(() -> database.sql()
                    .queryForObject("select count(*) = 0 from pg_class where relpersistence = 't'", Boolean.class));
        }
    }
}
