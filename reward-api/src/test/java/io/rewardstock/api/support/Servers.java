package io.rewardstock.api.support;

import static java.util.UUID.randomUUID;

import io.rewardstock.infra.embedded.EmbeddedRedis;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.postgresql.PostgreSQLContainer;
import org.testcontainers.rabbitmq.RabbitMQContainer;

/** Real servers, shared by the tests of one run: containers where a Docker engine answers, and otherwise local ones. */
public final class Servers {
    public static final String REDIS_PASSWORD = "for-the-tests";

    private static final Deque<AutoCloseable> STARTED = new ConcurrentLinkedDeque<>();
    private static String postgres;
    private static String redis;
    private static String rabbit;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> STARTED.forEach(Servers::stop)));
    }

    private Servers() {}

    public static <T extends AutoCloseable> T stoppedAtExit(T server) {
        STARTED.push(server);
        return server;
    }

    public static Path folder() throws IOException {
        Path folder = Files.createTempDirectory("reward-test-").toRealPath();
        stoppedAtExit(() -> FileSystemUtils.deleteRecursively(folder));
        return folder;
    }

    public static synchronized TestDatabase newDatabase() throws Exception {
        if (postgres == null) {
            postgres = hasDocker()
                    ? address(
                            new PostgreSQLContainer("postgres:17")
                                    .withUsername("postgres")
                                    .withEnv("POSTGRES_HOST_AUTH_METHOD", "trust")
                                    .withCommand("postgres", "-c", "max_connections=300"),
                            5432)
                    : URI.create(stoppedAtExit(TestPostgres.start(folder()))
                                    .getJdbcUrl()
                                    .substring("jdbc:".length()))
                            .getAuthority();
        }
        String name = "test_" + randomUUID().toString().replace("-", "");
        new TestDatabase("jdbc:postgresql://" + postgres + "/postgres").sql().execute("create database " + name);
        return new TestDatabase("jdbc:postgresql://" + postgres + "/" + name);
    }

    public static synchronized String redisSetting() throws Exception {
        if (redis == null) {
            redis = hasDocker()
                    ? address(
                            new GenericContainer<>("redis:7")
                                    .withExposedPorts(6379)
                                    .withCommand("redis-server", "--requirepass", REDIS_PASSWORD),
                            6379)
                    : "127.0.0.1:"
                            + stoppedAtExit(new EmbeddedRedis(folder(), true, REDIS_PASSWORD))
                                    .port();
        }
        return "--spring.data.redis.url=redis://:" + REDIS_PASSWORD + "@" + redis;
    }

    public static synchronized String rabbitSetting() throws Exception {
        if (rabbit == null) {
            rabbit = hasDocker()
                    ? address(new RabbitMQContainer("rabbitmq:4"), 5672)
                    : "127.0.0.1:" + stoppedAtExit(new LocalRabbit()).port();
        }
        return "--spring.rabbitmq.addresses=" + rabbit;
    }

    private static boolean hasDocker() {
        return DockerClientFactory.instance().isDockerAvailable();
    }

    private static String address(GenericContainer<?> container, int port) {
        stoppedAtExit(container).start();
        return container.getHost() + ":" + container.getMappedPort(port);
    }

    private static void stop(AutoCloseable server) {
        try {
            server.close();
        } catch (Exception failure) {
            System.err.println("Could not stop " + server + ": " + failure);
        }
    }
}
