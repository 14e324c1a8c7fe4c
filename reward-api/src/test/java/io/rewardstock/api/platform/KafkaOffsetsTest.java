package io.rewardstock.api.platform;

import static io.rewardstock.api.support.Topics.PAID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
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
import io.rewardstock.infra.kafka.ConsumerLifecycle;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.listener.MessageListenerContainer;

/** The group's offset passes whatever needs no action, and nothing else. */
@Slow
class KafkaOffsetsTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final AtomicReference<MessageListenerContainer> TO_STOP = new AtomicReference<>();
    private static TestDatabase database;
    private static LocalKafka broker;
    private static Topics topics;
    private static Node node;

    private final Shop shop = new Shop(node.api());

    /** Runs inside the poll, once the consumer's position has passed the messages. */
    public static class StopAsMessagesArrive implements ConsumerInterceptor<byte[], byte[]> {
        @Override
        public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> messages) {
            if (!messages.isEmpty() && TO_STOP.get() != null) {
                TO_STOP.getAndSet(null).stop(() -> {});
            }
            return messages;
        }

        @Override
        public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

        @Override
        public void configure(Map<String, ?> settings) {}

        @Override
        public void close() {}
    }

    @BeforeAll
    static void start() throws Exception {
        broker = new LocalKafka(Programs.freePort());
        topics = new Topics(broker);
        database = Servers.newDatabase();
        node = new Node(
                database,
                new MovableClock(),
                topics.setting(),
                "--spring.kafka.consumer.properties.interceptor.classes=" + StopAsMessagesArrive.class.getName());
    }

    @AfterAll
    static void stop() {
        node.close();
        topics.close();
        broker.close();
    }

    @Test
    void aMessageThatArrivesAsTheConsumerStopsIsReadAgainWithoutAnError() throws Exception {
        Funding funding = shop.funding(shop.reward(1), 1).held();
        long before = topics.committed(PAID);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        ((Logger) LoggerFactory.getLogger("org.springframework.kafka")).addAppender(log);
        TO_STOP.set(await().until(node.bean(ConsumerLifecycle.class)::container, Objects::nonNull));

        topics.report(PAID, funding);

        await().atMost(TIMEOUT).until(() -> topics.committed(PAID) == before + 1);
        assertThat(TO_STOP).hasNullValue();
        assertThat(funding.status()).isEqualTo("CONFIRMED");
        log.stop();
        assertThat(log.list).noneMatch(line -> line.getLevel().equals(Level.ERROR));
    }

    @Test
    void aPlatformsTransactionsLeaveTheGroupNothingBehindAndAnAbortedOneDoesNothing() throws Exception {
        Funding paid = shop.funding(shop.reward(2), 1).held();
        Funding aborted = paid.again().held();
        long before = topics.committed(PAID);

        topics.reportInTransaction(PAID, paid, true);
        topics.reportInTransaction(PAID, aborted, false);

        await().atMost(TIMEOUT).until(() -> topics.committed(PAID) == before + 4);
        assertThat(paid.status()).isEqualTo("CONFIRMED");
        assertThat(aborted.status()).isEqualTo("PENDING");
    }

    @Test
    void aTransactionsMarkerIsPassedWhileAnotherPartitionIsBusy() throws Exception {
        long before = topics.committed(PAID);

        topics.reportInTransaction(PAID, shop.funding(shop.reward(1), 1).held(), true);

        await().atMost(Duration.ofSeconds(15))
                .pollInterval(Duration.ofMillis(50))
                .until(() -> {
                    topics.report(Topics.FAILED, shop.funding());
                    return topics.committed(PAID) == before + 2;
                });
    }

    @Test
    void aSecondNodeAddsATopicWhereTheFormerGroupStands() throws Exception {
        Funding read = shop.funding();
        Funding unread = shop.funding();
        topics.admin()
                .createTopics(List.of(new NewTopic("declined", 1, (short) 1)))
                .all()
                .get();
        Stream.of(read, unread).forEach(funding -> topics.report("declined", funding));
        topics.admin()
                .alterConsumerGroupOffsets(
                        "reward-service-group", Map.of(new TopicPartition("declined", 0), new OffsetAndMetadata(1)))
                .all()
                .get();
        await().atMost(TIMEOUT)
                .until(() -> !topics.admin()
                        .describeConsumerGroups(List.of("reward-stock"))
                        .all()
                        .get()
                        .get("reward-stock")
                        .members()
                        .isEmpty());

        try (Node second = new Node(
                database,
                new MovableClock(),
                topics.setting(),
                "--reward.kafka.topics.restore=funding-failed,funding-refund,declined")) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> unread.via(second.api()).read().status() == 200);
        }

        read.read().expect(404);
    }
}
