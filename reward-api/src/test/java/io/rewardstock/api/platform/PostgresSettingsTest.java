package io.rewardstock.api.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Server;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.infra.settings.CannotStartException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        try (TcpProxy relay = new TcpProxy();
                Server bouncer = pgBouncer(port, relay.port(), database, "pool_mode = session")) {
            relay.pointAt(Programs.freePort());
            TestDatabase pooled = new TestDatabase("jdbc:postgresql://127.0.0.1:" + port + "/reward");
            assertThatThrownBy(() -> pooled.sql().execute("select"))
                    .rootCause()
                    .hasFieldOrPropertyWithValue("SQLState", "08P01");
            assertThatThrownBy(() -> new Node(pooled, new MovableClock(), "--reward.database-wait=1s"))
                    .rootCause()
                    .hasMessageContaining("within reward.database-wait");

            relay.pointAt(database.getPort());
            for (String mistake : List.of("_mistyped", "?options=-c%20geqo=off")) {
                assertThatThrownBy(() -> new Node(
                                new TestDatabase(pooled.url() + mistake),
                                new MovableClock(),
                                "--reward.database-wait=1s"))
                        .rootCause()
                        .hasMessageContaining("spring.datasource.url")
                        .hasMessageNotContaining("database-wait");
            }
            try (Node node = new Node(pooled, new MovableClock())) {
                Shop shop = new Shop(node.api());
                shop.funding(shop.reward(1), 1).held();
                shop.audit();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pool_mode = transaction",
                "pool_mode = statement",
                "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 5"
            })
    @Timeout(60)
    void aPoolerThatSharesSessionsIsRefusedBeforeAnythingIsWritten(String mode) throws Exception {
        TestDatabase database = Servers.newDatabase();
        URI direct = URI.create(database.url().substring("jdbc:".length()));
        int port = Programs.freePort();
        try (Server bouncer = pgBouncer(port, direct.getPort(), direct, mode)) {
            assertThatThrownBy(() -> new Node(
                                    new TestDatabase("jdbc:postgresql://127.0.0.1:" + port + "/reward"),
                                    new MovableClock())
                            .close())
                    .rootCause()
                    .isInstanceOf(CannotStartException.class)
                    .hasMessageContaining("session mode");
        }
        assertThat(database.dump("%")).isEmpty();
    }

    private static Server pgBouncer(int port, int serverPort, URI database, String mode) throws Exception {
        Path file = Files.writeString(Server.openFolder().resolve("pgbouncer.ini"), """
                [databases]
                reward = host=127.0.0.1 port=%d dbname=%s user=postgres
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                default_pool_size = 14
                server_login_retry = 1
                client_login_timeout = 1
                ignore_startup_parameters = extra_float_digits
                %s
                """.formatted(
                        serverPort, database.getPath().substring(1), port, mode));
        return new Server(
                port, Server.notAsRoot(Programs.require("pgbouncer", "apt install pgbouncer"), file.toString()));
    }
}
