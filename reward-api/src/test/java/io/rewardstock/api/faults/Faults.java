package io.rewardstock.api.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.api.support.WebhookServer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/** Each fault breaks something, checks how the nodes behave meanwhile, and returns once its cause is gone. */
final class Faults {
    static final Duration RECOVERY = Duration.ofSeconds(10);

    /** How often a fault comes in a long round: the longer it takes, the less often. A slow one has to start a JVM or a broker. */
    static final int QUICK = 20;

    static final int LONGER = 6;
    static final int SLOW = 1;

    record Fault(String name, int times, Step injection) {}

    interface Step {
        void run() throws Exception;
    }

    private final FaultCluster rig;
    private final Traffic traffic;
    private final Random random;

    Faults(FaultCluster rig, Traffic traffic, Random random) {
        this.rig = rig;
        this.traffic = traffic;
        this.random = random;
    }

    /** All that this rig can have. */
    List<Fault> all() {
        List<Fault> all = new ArrayList<>(List.of(
                new Fault(
                        "kill -9 of the node that holds the Redisson lock",
                        SLOW,
                        () -> killWhile(
                                rig.locking,
                                () -> rig.redis.ask("KEYS reward:stock:*").contains("reward:stock"))),
                new Fault(
                        "kill -9 of the batched node in a transaction",
                        SLOW,
                        () -> killWhile(rig.batched, () -> rig.holdsRowLock(rig.batched))),
                new Fault("a node frozen in a transaction", QUICK, this::freezeNode),
                new Fault(
                        "PostgreSQL restarted",
                        QUICK,
                        () -> withoutPostgres(() -> awaitTrouble("postgres", "PostgreSQL", 503, 503))),
                new Fault("PostgreSQL killed", QUICK, rig.postgres::killAndRestart),
                new Fault("PostgreSQL failing over", LONGER, () -> rig.postgres.failOver(() -> traffic.awaitSales(50))),
                new Fault(
                        "a commit's answer cut off",
                        QUICK,
                        () -> rig.postgres.address().loseCommitAnswers(TcpProxy.Commits.CUT, 10)),
                new Fault(
                        "a commit's answer never arriving",
                        LONGER,
                        () -> rig.postgres.address().loseCommitAnswers(TcpProxy.Commits.SWALLOW, 3)),
                new Fault("a slow link to PostgreSQL", QUICK, this::slowLink),
                new Fault(
                        "an absent synchronous standby",
                        LONGER,
                        () -> rig.postgres.withAbsentStandby(() -> traffic.awaitResends(20))),
                new Fault("a write delayed in the network", LONGER, this::delayWrite),
                new Fault(
                        "Redis emptied",
                        QUICK,
                        () -> assertThat(rig.redis.ask("FLUSHALL")).startsWith("+OK")),
                new Fault("RabbitMQ stopped", SLOW, () -> withoutRabbit(this::checkWithoutRabbit)),
                new Fault("RabbitMQ purged", QUICK, this::purge),
                new Fault("RabbitMQ delivering twice", QUICK, this::deliverTwice),
                new Fault("Kafka stopped", LONGER, this::stopKafka),
                new Fault("a receiver that hangs", LONGER, this::hangReceiver),
                new Fault("a rolling restart", SLOW, this::rollingRestart),
                new Fault("start-up without PostgreSQL", SLOW, this::startWithoutPostgres),
                new Fault(
                        "start-up without RabbitMQ",
                        SLOW,
                        () -> withoutRabbit(() -> restartOneThen(this::checkWithoutRabbit)))));
        if (rig.redis instanceof SingleRedis redis) {
            all.add(new Fault("Redis frozen", QUICK, () -> redis.whileFrozen(this::checkWithoutRedis)));
            all.add(new Fault("Redis stopped", QUICK, () -> redis.whileStopped(this::checkWithoutRedis)));
            all.add(new Fault(
                    "start-up without Redis",
                    SLOW,
                    () -> redis.whileStopped(() -> restartOneThen(this::checkWithoutRedis))));
        }
        if (rig.redis instanceof SentinelRedis redis) {
            all.add(new Fault("Redis failing over", QUICK, redis::failOver));
        }
        if (rig.postgres.ownDisk) {
            all.add(new Fault("a full disk", QUICK, this::fillDisk));
        }
        return all;
    }

    /** Whether this node gives a real answer for each reward. What it holds is left to expire. */
    boolean sells(ServiceProcess node) {
        return Stream.of(traffic.stories.plenty, traffic.stories.scarce, traffic.stories.hall)
                .allMatch(reward -> Set.of(200, 409)
                        .contains(traffic.shop
                                .funding(reward, 1)
                                .via(node.api())
                                .reserve()
                                .status()));
    }

    private void killWhile(ServiceProcess node, Callable<Boolean> caught) throws Exception {
        freezeWhile(node, caught);
        node.kill();
        await().atMost(RECOVERY).until(() -> sells(other(node)));
        node.launch();
        node.awaitListening();
    }

    private void freezeNode() throws Exception {
        ServiceProcess node = anyNode();
        freezeWhile(node, () -> rig.holdsRowLock(node));
        try {
            await().atMost(RECOVERY).until(() -> sells(other(node)) && !rig.holdsRowLock(node));
        } finally {
            node.signal("CONT");
        }
    }

    private void freezeWhile(ServiceProcess node, Callable<Boolean> caught) {
        excuse(node);
        traffic.rushWhile(() -> await().pollInterval(Duration.ofMillis(60))
                .atMost(Duration.ofMinutes(3))
                .until(() -> {
                    node.signal("STOP");
                    if (caught.call()) {
                        return true;
                    }
                    node.signal("CONT");
                    return false;
                }));
    }

    private void fillDisk() throws Exception {
        rig.postgres.withFullDisk(
                random.nextBoolean(),
                () -> await().atMost(Duration.ofMinutes(1))
                        .until(() -> rig.nodes().stream()
                                .anyMatch(node ->
                                        node.api().get("/actuator/health").status() == 503)));
    }

    private void slowLink() {
        rig.postgres.address().delay(Duration.ofMillis(5 + random.nextInt(60)));
        traffic.awaitSales(60);
        rig.postgres.address().delay(Duration.ZERO);
    }

    /** Only a write has a reservation's items among its parameters. It arrives after its callers have tried again. */
    private void delayWrite() {
        TcpProxy link = rig.postgres.address();
        CountDownLatch write = link.delayRequest("itemAmount\":", random.nextBoolean());
        traffic.rushWhile(() -> await().atMost(RECOVERY).until(link::hasDelayedItsRequest));
        traffic.awaitSales(300);
        write.countDown();
    }

    private void stopKafka() {
        rig.platform.broker.close();
        traffic.awaitSales(50);
        rig.platform.broker.start();
    }

    private void hangReceiver() {
        WebhookServer hook = rig.platform.hook;
        hook.behave(WebhookServer.Manner.HANG);
        int before = hook.deliveries().size();
        await().atMost(Duration.ofMinutes(2)).until(() -> hook.deliveries().size() > before);
        traffic.awaitSales(50);
        hook.behave(WebhookServer.Manner.ACCEPT);
    }

    private void checkWithoutRedis() {
        awaitTrouble("redis", "Redis", 200, 503);
        await().atMost(RECOVERY).until(() -> sells(rig.batched));
        await().atMost(Duration.ofSeconds(4))
                .untilAsserted(() -> traffic.shop
                        .funding(traffic.stories.plenty, 1)
                        .via(rig.locking.api())
                        .reserve()
                        .refused(503, "UNAVAILABLE"));
    }

    private void checkWithoutRabbit() {
        awaitTrouble("rabbitmq", "RabbitMQ", 200, 200);
        await().atMost(RECOVERY).until(() -> rig.nodes().stream().allMatch(this::sells));
    }

    private void purge() throws Exception {
        rig.onBroker(channel -> {
            for (String queue :
                    List.of("reserve", "expiry.due", "expiry.timer.250", "expiry.timer.500", "expiry.timer.1000")) {
                channel.queuePurge("reward." + queue);
            }
        });
    }

    private void deliverTwice() throws Exception {
        List<String> recent = rig.database
                .sql()
                .queryForList(
                        "select funding_id || ' 2020-01-01T00:00:00Z' from event where type = 'QUEUED' order by batch_id desc limit 50",
                        String.class);
        assertThat(recent).isNotEmpty();
        rig.onBroker(channel -> {
            for (String reminder : recent) {
                channel.basicPublish("", "reward.reserve", null, reminder.getBytes(UTF_8));
                channel.basicPublish("", "reward.expiry.due", null, reminder.getBytes(UTF_8));
            }
        });
    }

    private void rollingRestart() throws IOException {
        for (ServiceProcess node : rig.nodes()) {
            restart(node).awaitListening();
        }
    }

    private void startWithoutPostgres() throws Exception {
        ServiceProcess node = anyNode();
        withoutPostgres(() -> {
            String before = restart(node).log();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> node.log().substring(before.length()).contains("PostgreSQL is unavailable"));
        });
        node.awaitListening();
    }

    private void restartOneThen(Step check) throws Exception {
        restart(anyNode()).awaitListening();
        check.run();
    }

    private ServiceProcess restart(ServiceProcess node) throws IOException {
        excuse(node);
        node.close();
        node.launch();
        return node;
    }

    private void withoutPostgres(Step meanwhile) throws Exception {
        rig.postgres.stop();
        meanwhile.run();
        rig.postgres.start();
    }

    private void withoutRabbit(Step meanwhile) throws Exception {
        rig.rabbit.stop();
        meanwhile.run();
        rig.rabbit.start();
    }

    /** Health must tell the truth on each node, and the last that its log says of this server must be that it is gone. */
    private void awaitTrouble(String detail, String server, int batchedHealth, int lockingHealth) {
        for (ServiceProcess node : rig.nodes()) {
            await().atMost(RECOVERY).untilAsserted(() -> {
                Answer health =
                        node.api().get("/actuator/health").expect(node == rig.locking ? lockingHealth : batchedHealth);
                assertThat(health.at("/components/reserving/details/" + detail)).isEqualTo("DOWN");
                assertThat(node.log().lastIndexOf(server + " is unavailable: "))
                        .isGreaterThan(node.log().lastIndexOf(server + " works again"));
            });
        }
    }

    private void excuse(ServiceProcess node) {
        if (node == rig.batched) {
            traffic.excuseFirstNode();
        }
    }

    private ServiceProcess anyNode() {
        return rig.nodes().get(random.nextInt(rig.nodes().size()));
    }

    private ServiceProcess other(ServiceProcess node) {
        return node == rig.batched ? rig.locking : rig.batched;
    }
}
