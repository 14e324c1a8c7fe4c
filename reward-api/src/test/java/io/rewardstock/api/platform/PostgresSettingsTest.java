package io.rewardstock.api.platform;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Server;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.api.support.Wire;
import io.rewardstock.infra.settings.CannotStartException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@Slow
class PostgresSettingsTest {
    @Test
    void aUserWithoutRightsGetsOneSentence() throws Exception {
        TestDatabase database = Servers.newDatabase();
        String user = "guest_" + Math.abs(database.url().hashCode() / 2);
        database.sql().execute("create user " + user);

        assertThatThrownBy(() -> new Node(new TestDatabase(database.url() + "?user=" + user), new MovableClock()))
                .rootCause()
                .isInstanceOf(CannotStartException.class)
                .hasMessageContaining("grant it USAGE and CREATE on the schema");
    }

    @Test
    void behindPgBouncerStartUpWaitsForTheServerAndThePoolSizeOfTheManualIsEnough() throws Exception {
        URI database = URI.create(Servers.newDatabase().url().substring("jdbc:".length()));
        int port = Programs.freePort();
        Path folder = Server.openFolder();
        try (Wire relay = new Wire()) {
            relay.pointAt(Programs.freePort());
            Path file = Files.writeString(folder.resolve("pgbouncer.ini"), """
                    [databases]
                    reward = host=127.0.0.1 port=%d dbname=%s user=postgres
                    [pgbouncer]
                    listen_addr = 127.0.0.1
                    listen_port = %d
                    unix_socket_dir =
                    auth_type = any
                    pool_mode = session
                    default_pool_size = 14
                    server_login_retry = 1
                    client_login_timeout = 1
                    ignore_startup_parameters = extra_float_digits
                    """.formatted(
                            relay.port(), database.getPath().substring(1), port));
            try (Server bouncer = new Server(
                    port, Server.notAsRoot(Programs.require("pgbouncer", "apt install pgbouncer"), file.toString()))) {
                TestDatabase pooled = new TestDatabase("jdbc:postgresql://127.0.0.1:" + port + "/reward");
                assertThatThrownBy(() -> pooled.sql().execute("select"))
                        .rootCause()
                        .hasFieldOrPropertyWithValue("SQLState", "08P01");
                assertThatThrownBy(() -> new Node(pooled, new MovableClock(), "--reward.database-wait=1s"))
                        .rootCause()
                        .hasMessageContaining("within reward.database-wait");

                relay.pointAt(database.getPort());
                try (Node node = new Node(pooled, new MovableClock())) {
                    Shop shop = new Shop(node.api());
                    shop.funding(shop.reward(1), 1).held();
                    shop.audit();
                }
            }
        }
    }
}
