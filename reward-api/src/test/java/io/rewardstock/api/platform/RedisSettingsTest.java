package io.rewardstock.api.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Server;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.infra.embedded.EmbeddedRedis;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@Slow
class RedisSettingsTest {
    private static final String REDIS = "/components/reserving/details/redis";

    @Test
    void aRedissUrlOpensWithATlsHandshake() throws Exception {
        try (ServerSocket redis = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                Node node = new Node(
                        Servers.newDatabase(),
                        new MovableClock(),
                        "--spring.data.redis.url=rediss://:secret@127.0.0.1:" + redis.getLocalPort());
                Socket first = redis.accept()) {
            assertThat(first.getInputStream().readNBytes(2)).containsExactly(0x16, 0x03);
            await().until(() -> node.api().get("/actuator/health").at(REDIS).equals("DOWN"));
        }
    }

    @Test
    void aNodeThatStartsWhileItsSentinelIsAwayFindsRedisLater() throws Exception {
        String program = Programs.require("redis-server", "apt install redis-server");
        int redisPort = Programs.freePort();
        int sentinelPort = Programs.freePort();
        Path file = Files.writeString(
                Servers.folder().resolve("sentinel.conf"),
                "bind 127.0.0.1\nport " + sentinelPort + "\nsentinel monitor main 127.0.0.1 " + redisPort + " 1\n");

        try (Node node = new Node(
                Servers.newDatabase(),
                new MovableClock(),
                "--spring.profiles.active=redis",
                "--spring.data.redis.sentinel.master=main",
                "--spring.data.redis.sentinel.nodes=127.0.0.1:" + sentinelPort)) {
            node.api().get("/actuator/health/readiness").expect(503);
            try (Server redis = new Server(
                            redisPort, program, "--bind", "127.0.0.1", "--port", "" + redisPort, "--save", "");
                    Server sentinel = new Server(sentinelPort, program, file.toString(), "--sentinel")) {
                await().atMost(Duration.ofSeconds(30))
                        .until(() ->
                                node.api().get("/actuator/health").at(REDIS).equals("UP"));
                Shop shop = new Shop(node.api());
                shop.funding(shop.reward(1), 1).held();
            }
        }
    }

    @Test
    void anEmbeddedRedisThatCannotRunStopsOnlyThoseWhoNeedIt() throws Exception {
        Path data = Servers.folder();
        Files.createDirectories(data.resolve("redis/redis.log"));

        assertThat(new EmbeddedRedis(data, false, "secret").running()).isFalse();
        assertThatThrownBy(() -> new EmbeddedRedis(data, true, "secret")).hasMessageContaining("Install redis-server");
    }

    @Test
    void theEmbeddedRedisAsksForAPasswordThatIsInNoCommandLine() throws Exception {
        try (EmbeddedRedis redis = new EmbeddedRedis(Servers.folder(), true, "unseen-secret");
                Socket stranger = new Socket(InetAddress.getLoopbackAddress(), redis.port())) {
            stranger.getOutputStream().write("EVAL \"return 1\" 0\r\n".getBytes(UTF_8));

            assertThat(new String(stranger.getInputStream().readNBytes(2), UTF_8))
                    .isEqualTo("-N");
            assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                    .noneMatch(line -> line.contains("unseen-secret"));
        }
    }
}
