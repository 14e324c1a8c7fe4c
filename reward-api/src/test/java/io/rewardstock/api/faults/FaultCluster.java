package io.rewardstock.api.faults;

import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.ConnectionFactory;
import io.rewardstock.api.support.LocalRabbit;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Two service processes of the default profile and one of {@code redis}, on servers that a test may stop, freeze and kill. */
final class FaultCluster implements AutoCloseable {
    final LocalRabbit rabbit = Servers.stoppedAtExit(new LocalRabbit());
    final Platform platform = new Platform();
    final PostgresPair postgres;
    final TestDatabase database;
    final Redis redis;
    final ServiceProcess batched;
    final ServiceProcess locking;
    private final ServiceProcess secondBatched;
    private final Path logs;

    interface BrokerWork {
        void on(Channel channel) throws IOException;
    }

    /** The nodes' logs are left in files whose names begin with {@code logs}. */
    FaultCluster(PostgresPair postgres, Redis redis, Path logs) throws Exception {
        this.postgres = postgres;
        this.redis = redis;
        this.logs = logs;
        database = postgres.database;
        batched = launch("batched", 0);
        locking = launch("redis", 1);
        secondBatched = launch("batched", 2);
        nodes().forEach(ServiceProcess::awaitListening);
        // These nodes hardly warm up, so on a busy machine their first write can miss its deadline.
        nodes().forEach(node ->
                await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> new Shop(node.api()).hall("A", 1)));
    }

    List<ServiceProcess> nodes() {
        return List.of(batched, locking, secondBatched);
    }

    void onBroker(BrokerWork work) throws IOException, TimeoutException {
        ConnectionFactory broker = new ConnectionFactory();
        broker.setHost("127.0.0.1");
        broker.setPort(rabbit.port());
        try (com.rabbitmq.client.Connection connection = broker.newConnection()) {
            work.on(connection.createChannel());
        }
    }

    boolean holdsRowLock(ServiceProcess node) {
        return database.sql()
                .queryForObject(
                        "select count(*) > 0 from pg_stat_activity where application_name = ? and state = 'idle in transaction' and backend_xid is not null",
                        Boolean.class,
                        "node-" + nodes().indexOf(node));
    }

    private ServiceProcess launch(String profile, int index) throws IOException {
        return new ServiceProcess(Stream.of(
                        new TestDatabase(database.url() + "&ApplicationName=node-" + index).settings(),
                        redis.settings(),
                        platform.settings(),
                        List.of(
                                "--spring.profiles.active=" + profile,
                                "--spring.rabbitmq.addresses=127.0.0.1:" + rabbit.port()))
                .flatMap(List::stream)
                .toList());
    }

    @Override
    public void close() throws IOException {
        for (ServiceProcess node : nodes()) {
            node.close();
            Files.writeString(Path.of(logs + "-node-" + nodes().indexOf(node) + ".log"), node.log());
        }
        platform.close();
        rabbit.close();
        redis.close();
        postgres.close();
    }
}
