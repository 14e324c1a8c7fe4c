package io.rewardstock.api.platform;

import static io.rewardstock.api.support.Topics.PAID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.LocalKafka;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.api.support.Topics;
import io.rewardstock.domain.job.Sweeps;
import io.rewardstock.infra.kafka.ConsumerLifecycle;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Slow
class KafkaOutagesTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final MovableClock clock = new MovableClock();
    private final TestDatabase database = Servers.newDatabase();
    private final LocalKafka broker = new LocalKafka(Programs.freePort());
    private final Topics topics = new Topics(broker);

    KafkaOutagesTest() throws Exception {}

    @AfterEach
    void stop() {
        topics.close();
        broker.close();
    }

    @Test
    void theBrokerAwayAtStartUpAndInMidSaleStopsNoSaleAndLosesNoPayment() {
        Funding paid;
        Funding unpaid;
        try (Node before = new Node(database, clock)) {
            Shop shop = new Shop(before.api());
            UUID reward = shop.reward(9);
            paid = shop.funding(reward, 1).held();
            unpaid = shop.funding(reward, 1).held();
        }
        topics.report(PAID, paid);
        broker.close();
        clock.advanceSeconds(600);

        try (Node node = new Node(database, clock, topics.setting(), "--reward.kafka.topics.events=reward-events")) {
            Shop shop = new Shop(node.api());
            Funding fresh = shop.funding(shop.reward(9), 1).held();
            node.api().get("/actuator/health/readiness").ok();
            await().atMost(TIMEOUT)
                    .until(() ->
                            !node.api().get("/console/kafka").at("/lastError").equals("null"));
            broker.start();

            unpaid.via(node.api()).becomes("EXPIRED");
            assertThat(paid.via(node.api()).read().each("/history", "type")).containsExactly("RESERVED", "CONFIRMED");

            broker.close();
            Funding meanwhile = fresh.again().held();
            broker.start();
            topics.report(PAID, meanwhile);
            meanwhile.becomes("CONFIRMED");
            await().atMost(TIMEOUT).untilAsserted(() -> {
                clock.advanceSeconds(5);
                assertThat(topics.read("reward-events"))
                        .filteredOn(event -> event.key().equals(meanwhile.id().toString()))
                        .anyMatch(event -> event.value().contains("RESERVED"))
                        .anyMatch(event -> event.value().contains("CONFIRMED"));
            });
        }
    }

    @Test
    void aBrokerWhoseAddressIsNoGoodPutsOffExpiryForTheGraceOnly() {
        try (Node node = new Node(database, clock, "--spring.kafka.bootstrap-servers=127.0.0.1")) {
            Shop shop = new Shop(node.api());
            Funding funding = shop.funding(shop.reward(1, "holdSeconds", 10), 1).held();
            clock.advanceSeconds(10 + 599);
            node.bean(Sweeps.class).expireDueHolds();
            assertThat(funding.status()).isEqualTo("PENDING");

            clock.advanceSeconds(1);
            funding.becomes("EXPIRED");
            assertThat(node.api().get("/console/kafka").at("/lastError")).contains("bootstrap.servers");
        }
    }

    @Test
    void messagesOutwaitADatabaseThatIsAwayForLongerThanThePollInterval() throws Exception {
        URI server = URI.create(database.url().substring("jdbc:".length()));
        TestDatabase admin = new TestDatabase("jdbc:postgresql://" + server.getAuthority() + "/postgres");
        String name = server.getPath().substring(1);
        try (Node node = new Node(
                database, clock, topics.setting(), "--spring.kafka.consumer.properties.max.poll.interval.ms=4000")) {
            Shop shop = new Shop(node.api());
            Funding funding = shop.funding(shop.reward(1), 1).held();
            // The consumer needs the database once, to learn where to begin.
            await().atMost(TIMEOUT)
                    .until(() -> node.bean(ConsumerLifecycle.class).container() != null);
            admin.sql().execute("alter database " + name + " allow_connections false");
            admin.sql().queryForList("select pg_terminate_backend(pid) from pg_stat_activity where datname = ?", name);
            await().until(() -> node.api().get("/actuator/health").status() == 503);
            topics.report(PAID, funding);

            // Tries are a second apart, and a message that cannot be written is given up at its fifth.
            await().atMost(TIMEOUT)
                    .until(() -> node.count("reward.commands", "command", "confirm", "outcome", "UNAVAILABLE") > 5);
            assertThat(topics.committed(PAID)).isZero();
            admin.sql().execute("alter database " + name + " allow_connections true");

            await().atMost(TIMEOUT).until(() -> topics.committed(PAID) == 1);
            assertThat(funding.status()).isEqualTo("CONFIRMED");
            assertThat(topics.read(PAID + ".DLQ")).isEmpty();
        }
    }

    @Test
    void aDatabaseThatFailsBeforeTheFirstReadIsNotBlamedOnTheBroker() {
        broker.close();
        try (Node node = new Node(database, clock, topics.setting())) {
            Shop shop = new Shop(node.api());
            Funding funding = shop.funding(shop.reward(1), 1).held();
            database.sql().execute("alter table kafka_started_topic rename to away");
            broker.start();
            topics.report(PAID, funding);

            await().atMost(TIMEOUT)
                    .until(() ->
                            node.api().get("/console/kafka").at("/lastError").contains("kafka_started_topic"));
            await().untilAsserted(
                            () -> assertThat(node.api().get("/actuator/health").at("/components/kafka/details/broker"))
                                    .isEqualTo("UP"));

            database.sql().execute("alter table away rename to kafka_started_topic");
            funding.becomes("CONFIRMED");
        }
    }

    @Test
    void nodesThatJoinAndLeaveShareTheMessagesAndLoseNone() throws Exception {
        String quick = "--spring.kafka.consumer.heartbeat-interval=300ms";
        try (Node staying = new Node(database, clock, topics.setting(), quick)) {
            Shop shop = new Shop(staying.api());
            UUID reward = shop.reward(null);
            AtomicInteger sent = new AtomicInteger();
            Runnable pay = () -> {
                topics.report(PAID, shop.funding(reward, 1).held());
                sent.incrementAndGet();
            };
            try (Node passing =
                    new Node(database, clock, topics.setting(), quick, "--spring.profiles.active=baseline")) {
                await().atMost(TIMEOUT).pollInterval(Duration.ofMillis(10)).until(() -> {
                    pay.run();
                    return Stream.of(staying, passing).allMatch(node -> node.count("reward.kafka.messages") > 5);
                });
            }
            IntStream.range(0, 20).forEach(i -> pay.run());

            await().atMost(TIMEOUT).until(() -> topics.committed(PAID) == sent.get());
            assertThat(shop.stock(reward)).isEqualTo("null/0/" + sent);
            shop.audit();
        }
    }

    @Test
    void aMessageThatCanNeverBeWrittenIsGivenUpButOnlyOnceOthersCanBe() throws Exception {
        try (Node node = new Node(database, clock, topics.setting())) {
            Shop shop = new Shop(node.api());
            Funding cursed = shop.funding(shop.reward(9), 1).held();
            Funding next = cursed.again().held();
            database.sql().execute("""
                    alter table reservation add constraint cursed check (funding_id <> '%s') not valid,
                        add constraint outage check (false) not valid""".formatted(cursed.id()));

            topics.send(PAID, "one key", List.of(Api.json("fundingId", cursed.id()), Api.json("fundingId", next.id())));
            await().atMost(TIMEOUT)
                    .until(() -> node.count("reward.commands", "command", "confirm", "outcome", "UNAVAILABLE") >= 14);
            assertThat(topics.committed(PAID)).isZero();

            database.sql().execute("alter table reservation drop constraint outage");
            await().atMost(TIMEOUT).until(() -> topics.committed(PAID) == 2);
            assertThat(next.status()).isEqualTo("CONFIRMED");
            assertThat(topics.read(PAID + ".DLQ"))
                    .singleElement()
                    .satisfies(letter -> assertThat(Topics.header(letter, "reward-code") + letter.value())
                            .startsWith("UNAVAILABLE")
                            .contains(cursed.id().toString()));
        }
    }
}
