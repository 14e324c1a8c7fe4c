package io.rewardstock.api.platform;

import static io.rewardstock.api.support.Topics.FAILED;
import static io.rewardstock.api.support.Topics.PAID;
import static io.rewardstock.api.support.Topics.REFUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.LocalKafka;
import io.rewardstock.api.support.Log;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A broker with SASL and ACLs. Its plain port is the platform's, which may do anything. */
@Slow
class KafkaSetupTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final int saslPort = Programs.freePort();
    private final LocalKafka broker = LocalKafka.withSasl(
            saslPort,
            "PLAIN",
            "listener.name.sasl_plaintext.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required user_stock=\"secret\";",
            "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
            "super.users=User:ANONYMOUS",
            "auto.create.topics.enable=true");
    private final Topics topics = new Topics(broker);

    KafkaSetupTest() throws Exception {}

    @AfterEach
    void stop() {
        topics.close();
        broker.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "consumer"})
    void topicsThatCannotBeReadShowAndHoldUpNoOther(String protocol) throws Exception {
        allow(ResourceType.GROUP, "reward-stock", AclOperation.READ);
        allow(ResourceType.TOPIC, PAID, AclOperation.READ);
        allow(ResourceType.TOPIC, FAILED, AclOperation.DESCRIBE);
        allow(ResourceType.TOPIC, "mistyped", AclOperation.ALL);
        try (Node node = new Node(
                Servers.newDatabase(),
                new MovableClock(),
                "--spring.kafka.bootstrap-servers=127.0.0.1:" + saslPort,
                "--spring.kafka.security.protocol=SASL_PLAINTEXT",
                "--spring.kafka.properties.sasl.mechanism=PLAIN",
                "--spring.kafka.properties.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username=\"stock\" password=\"secret\";",
                "--spring.kafka.consumer.properties.group.protocol=" + protocol,
                "--reward.kafka.topics.create=mistyped")) {
            Shop shop = new Shop(node.api());
            Funding funding = shop.funding(shop.reward(1), 1).held();
            topics.report(FAILED, funding.again());
            topics.report(PAID, funding);

            await().atMost(TIMEOUT)
                    .until(() -> node.api()
                            .get("/console/kafka")
                            .at("/lastError")
                            .contains("DESCRIBE the group reward-service-group"));
            allow(ResourceType.GROUP, "reward-service-group", AclOperation.DESCRIBE);
            funding.becomes("CONFIRMED");
            String access =
                    "{\"funding-completed\":\"OK\",\"funding-failed\":\"DENIED\",\"funding-refund\":\"DENIED\",\"mistyped\":\"MISSING\"}";
            assertThat(node.api().get("/actuator/health").ok().at("/components/kafka/details/topics"))
                    .isEqualTo(access);
            assertThat(node.api().get("/console/kafka").at("/access")).isEqualTo(access);
            assertThat(node.api().get("/actuator/prometheus").body())
                    .containsPattern("reward_kafka_unreadable.*mistyped.* 1")
                    .containsPattern("reward_kafka_unreadable.*completed.* 0");

            allow(ResourceType.TOPIC, REFUNDED, AclOperation.READ);
            topics.report(REFUNDED, funding);
            funding.becomes("RESTORED");
        }
    }

    @Test
    void anotherServiceInTheGroupIsWarnedOf() throws Exception {
        try (Node node = new Node(Servers.newDatabase(), new MovableClock(), topics.setting());
                Log log = new Log();
                var other = new KafkaConsumer<>(
                        Map.of(
                                "bootstrap.servers",
                                broker.address(),
                                "group.id",
                                "reward-stock",
                                "client.id",
                                "qr-codes"),
                        new StringDeserializer(),
                        new StringDeserializer())) {
            other.subscribe(List.of(PAID));

            await().atMost(TIMEOUT)
                    .pollInSameThread()
                    .until(() -> other.poll(Duration.ofMillis(100)).isEmpty()
                            && !other.assignment().isEmpty()
                            && log.lines().stream()
                                    .anyMatch(line -> line.contains("not this service") && line.contains("qr-codes")));
            assertThat(node.api().get("/console/kafka").at("/strangers")).isEqualTo("[\"qr-codes\"]");
        }
    }

    private void allow(ResourceType type, String name, AclOperation operation) throws Exception {
        topics.admin()
                .createAcls(List.of(new AclBinding(
                        new ResourcePattern(type, name, PatternType.LITERAL),
                        new AccessControlEntry("User:stock", "*", operation, AclPermissionType.ALLOW))))
                .all()
                .get();
    }
}
