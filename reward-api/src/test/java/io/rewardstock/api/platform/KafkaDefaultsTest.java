package io.rewardstock.api.platform;

import static java.util.UUID.randomUUID;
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
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Slow
class KafkaDefaultsTest {
    private static final String ANSWERS = "reward-creation-result";

    private final MovableClock clock = new MovableClock();
    private final TestDatabase database = Servers.newDatabase();
    private final LocalKafka broker = new LocalKafka(Programs.freePort());
    private final Topics topics = new Topics(broker);

    KafkaDefaultsTest() throws Exception {}

    @AfterEach
    void stop() {
        topics.close();
        broker.close();
    }

    @Test
    void aPaymentForAHoldThatWasGivenUpIsADeadLetter() {
        try (Node node = new Node(database, clock, topics.setting())) {
            Shop shop = new Shop(node.api());
            UUID reward = shop.reward(5);
            Funding refunded = shop.funding(reward, 1).paid();
            Funding givenUp = shop.funding(reward, 1).held();
            Stream.of(refunded, givenUp).forEach(funding -> {
                funding.restore().ok();
                topics.report(Topics.PAID, funding);
            });

            await().atMost(Duration.ofSeconds(20)).until(() -> node.count("reward.kafka.messages") == 2);
            assertThat(topics.read(Topics.PAID + ".DLQ")).singleElement().satisfies(letter -> {
                assertThat(Topics.header(letter, "reward-code")).isEqualTo("RESERVATION_CLOSED");
                assertThat(Topics.header(letter, "reward-detail"))
                        .contains(givenUp.id().toString(), "restored by service");
            });
        }
    }

    @Test
    void aPaymentThatItsRefundOvertookNamesTheRefundsTopic() {
        try (Node node = new Node(database, clock, topics.setting())) {
            Shop shop = new Shop(node.api());
            Funding overtaken = shop.funding(shop.reward(1), 1).held();
            topics.report(Topics.REFUNDED, overtaken);
            await().atMost(Duration.ofSeconds(20))
                    .until(() -> overtaken.status().equals("RESTORED"));

            topics.report(Topics.PAID, overtaken);

            await().until(() -> node.count("reward.kafka.messages") == 2);
            assertThat(Topics.header(topics.read(Topics.PAID + ".DLQ").get(0), "reward-detail"))
                    .contains("restored by kafka from the topic funding-refund");
        }
    }

    @Test
    void whileTheBrokerIsAwayAHoldOutlastsItsDeadlineByTheGrace() {
        try (Node node = new Node(database, clock, topics.setting())) {
            Shop shop = new Shop(node.api());
            UUID reward = shop.reward(5, "holdSeconds", 60);
            Funding unpaid = shop.funding(reward, 1).held();
            clock.advanceSeconds(60);
            unpaid.becomes("EXPIRED");

            Funding perhapsPaid = shop.funding(reward, 1).held();
            broker.close();
            clock.advanceSeconds(60 + 599);
            node.bean(Sweeps.class).expireDueHolds();
            assertThat(perhapsPaid.status()).isEqualTo("PENDING");
            clock.advanceSeconds(1);
            perhapsPaid.becomes("EXPIRED");
        }
    }

    @Test
    void theGroupBeginsWhereTheFormerDefaultStandsAndDoesSoOnce() throws Exception {
        UUID read = randomUUID();
        UUID unread = randomUUID();
        UUID later = randomUUID();
        report(read);
        moveFormerGroupToTheEnd();
        report(unread);
        try (Node node = new Node(database, clock, topics.setting())) {
            awaitClosed(node, unread);
            node.api().get("/internal/reservations/" + read).expect(404);
            await().until(() -> topics.committed(Topics.FAILED) == 2);
        }

        report(later);
        moveFormerGroupToTheEnd();
        try (Node node = new Node(database, clock, topics.setting())) {
            awaitClosed(node, later);
        }
    }

    @Test
    void aCreationIsAnsweredOnceEvenIfItsNodeStopsBeforeAnswering() throws Exception {
        UUID project = randomUUID();
        Object creation = Api.json("projectId", project, "rewards", List.of(Api.json("name", "Shirt", "price", 1)));
        topics.send(Topics.CREATE, project, List.of(creation));
        // No message fits into one byte, so this node makes the rewards and cannot answer.
        try (Node mute =
                new Node(database, clock, topics.setting(), "--spring.kafka.producer.properties.max.request.size=1")) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> mute.api().get("/internal/projects/" + project).status() == 200);
        }

        topics.send(Topics.CREATE, project, List.of(creation));
        try (Node node = new Node(database, clock, topics.setting())) {
            await().atMost(Duration.ofSeconds(30)).until(() -> node.count("reward.kafka.messages") == 2);
            topics.send(Topics.CREATE, project, List.of(creation));
            await().until(() -> node.count("reward.kafka.messages") == 3);
        }
        assertThat(topics.read(ANSWERS))
                .singleElement()
                .satisfies(answer -> assertThat(answer.value()).contains("REWARD_CREATION_SUCCESS"));
    }

    private void report(UUID fundingId) {
        topics.send(Topics.FAILED, fundingId, List.of(Api.json("fundingId", fundingId)));
    }

    private static void awaitClosed(Node node, UUID fundingId) {
        await().atMost(Duration.ofSeconds(30))
                .until(() ->
                        node.api().get("/internal/reservations/" + fundingId).status() == 200);
    }

    private void moveFormerGroupToTheEnd() throws Exception {
        Map<TopicPartition, OffsetAndMetadata> ends = new HashMap<>();
        topics.read(Topics.FAILED)
                .forEach(message -> ends.put(
                        new TopicPartition(message.topic(), message.partition()),
                        new OffsetAndMetadata(message.offset() + 1)));
        topics.admin()
                .alterConsumerGroupOffsets("reward-service-group", ends)
                .all()
                .get();
    }
}
