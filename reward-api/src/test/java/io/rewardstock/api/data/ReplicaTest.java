package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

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
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

@Slow
class ReplicaTest {
    @Test
    void reportsRunOnAStandbyThatIsLevelAndOnThePrimaryOtherwise() throws Exception {
        try (EmbeddedDatabase primary = TestPostgres.start(Servers.folder());
                TcpProxy wire = new TcpProxy()) {
            EmbeddedDatabase standby = Servers.stoppedAtExit(
                    Standby.of(Standby.portOf(primary), Standby.portOf(primary), Servers.folder()));
            wire.pointAt(Standby.portOf(standby));
            // A standby refuses every query under this default.
            JdbcTemplate onStandby = new TestDatabase(
                            standby.getJdbcUrl() + "?options=-c%20default_transaction_isolation=read\\%20committed")
                    .sql();
            new TestDatabase(primary.getJdbcUrl())
                    .sql()
                    .execute("alter database postgres set default_transaction_isolation = serializable");
            try (Node node = new Node(
                    new TestDatabase(primary.getJdbcUrl()),
                    new MovableClock(),
                    "--reward.read-replica.url=jdbc:postgresql://127.0.0.1:" + wire.port() + "/postgres",
                    "--reward.read-replica.max-lag=2s")) {
                Shop shop = new Shop(node.api());
                UUID reward = shop.reward(9);
                shop.funding(reward, 1).held();
                await().untilAsserted(() -> assertThat(reports(node, shop)).isEqualTo("replica 1"));

                onStandby.execute("select pg_wal_replay_pause()");
                shop.funding(reward, 1).held();
                await().untilAsserted(() -> assertThat(reports(node, shop)).isEqualTo("primary 2"));
                assertThat(node.api().get("/actuator/health").ok().body()).contains("\"readReplica\":\"DOWN\"");

                onStandby.execute("select pg_wal_replay_resume()");
                await().untilAsserted(() -> assertThat(reports(node, shop)).isEqualTo("replica 2"));

                onStandby.execute("select pg_promote()");
                assertThat(reports(node, shop)).isEqualTo("primary 2");
                standby.close();
                shop.funding(reward, 1).held();
                assertThat(reports(node, shop)).isEqualTo("primary 3");
            }
        }
    }

    /** Where an audit, a summary and an export ran, and how many holds they saw. */
    private static String reports(Node node, Shop shop) {
        double before = node.count("reward.reports", "server", "replica");
        shop.audit();
        String held = node.api().get(shop.project() + "/summary").ok().at("/held/backers");
        assertThat(node.api().get("/internal/reservations.csv").ok().body().lines())
                .hasSize(1 + Integer.parseInt(held));
        return Map.of(0.0, "primary ", 3.0, "replica ")
                        .getOrDefault(node.count("reward.reports", "server", "replica") - before, "both ")
                + held;
    }
}
