package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TestDatabase;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class NewerSchemaTest {
    @Test
    void aNodeWritesNothingFromTheMigrationsCommitOnAndIsNotReady() throws Exception {
        TestDatabase database = Servers.newDatabase();
        try (Node node = new Node(database, new MovableClock())) {
            Api api = node.api();
            Shop shop = new Shop(api);
            UUID reward = shop.reward(9);
            Funding held = shop.funding(reward, 1).held();
            // With the jobs stopped, the node has not heard of the migration when its next commands come.
            node.stopJobs();
            database.sql()
                    .execute(
                            "insert into flyway_schema_history select 999, '999', 'Later', type, script, 0, installed_by, now(), 0, true from flyway_schema_history limit 1");
            String before = database.dump("%");

            assertThat(List.of(
                            shop.funding(reward, 1).reserve(),
                            held.confirm(),
                            shop.funding().restore(),
                            shop.patch(reward, "price", 1),
                            api.call("PUT", shop.project(), Api.json("name", "Album"))))
                    .allSatisfy(answer -> answer.refused(503, "UNAVAILABLE"));
            assertThat(database.dump("%")).isEqualTo(before);

            node.startJobs();
            await().until(() -> api.get("/actuator/health/readiness").status() == 503);
            assertThat(held.confirm().refused(503, "UNAVAILABLE").at("/detail")).contains("schema is newer");
            api.get("/actuator/health/liveness").ok();
        }
    }
}
