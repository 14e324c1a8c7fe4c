package io.rewardstock.api.platform;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Topics.CREATE;
import static io.rewardstock.api.support.Topics.FAILED;
import static io.rewardstock.api.support.Topics.PAID;
import static io.rewardstock.api.support.Topics.REFUNDED;
import static io.rewardstock.api.support.Topics.header;
import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.LocalKafka;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.Topics;
import io.rewardstock.infra.settings.Profile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.kafka.core.KafkaAdmin;
import tools.jackson.databind.json.JsonMapper;

@Slow
class KafkaMessagesTest {
    private static final MovableClock CLOCK = new MovableClock();
    private static LocalKafka broker;
    private static Topics topics;
    private static Node node;

    private final Shop shop = new Shop(node.api());

    @BeforeAll
    static void start() throws Exception {
        broker = new LocalKafka(Programs.freePort());
        topics = new Topics(broker);
        node = new Node(Servers.newDatabase(), CLOCK, topics.setting(), "--reward.kafka.topics.events=reward-events");
    }

    @AfterAll
    static void stop() {
        node.close();
        topics.close();
        broker.close();
    }

    @Test
    void aNodeWithoutTheSettingHasNothingOfKafka() {
        assertThatThrownBy(() -> Cluster.shared().node(Profile.BATCHED).bean(KafkaAdmin.class))
                .isInstanceOf(NoSuchBeanDefinitionException.class);
    }

    @Test
    void everyFormOfAMessageConfirmsOnceAndItsEventsGoOutInOrder() {
        UUID reward = shop.reward(9);
        List<Function<Object, Object>> forms = List.of(
                payload -> payload,
                payload -> text(text(payload)),
                payload -> json("eventType", "FUNDING_FAILED", "payload", payload),
                payload -> json("payload", text(payload)),
                payload -> text(text(json("eventId", 7, "payload", text(payload)))));
        List<Funding> fundings = new ArrayList<>();
        for (Function<Object, Object> form : forms) {
            Funding funding = shop.funding(reward, 1).held();
            Object message = form.apply(json(
                    "fundingId", funding.id(), "userId", "not needed", "expectedAmount", 30_000, "후원", List.of(1.5)));
            topics.send(PAID, null, List.of(message, message));
            fundings.add(funding);
        }
        fundings.forEach(funding -> assertThat(funding.becomes("CONFIRMED").each("/history", "actor"))
                .containsExactly("service", "kafka"));
        topics.report(FAILED, fundings.get(0));
        topics.report(REFUNDED, fundings.get(1));

        await().untilAsserted(() -> assertThat(shop.stock(reward)).isEqualTo("6/0/3"));
        await().untilAsserted(
                        () -> assertThat(keyed("reward-events", fundings.get(0).id()))
                                .extracting(message -> field(message, "/type"))
                                .containsExactly("RESERVED", "CONFIRMED", "RESTORED"));
    }

    @Test
    void whatCannotBeDoneIsADeadLetterAndHoldsUpNothing() {
        UUID reward = shop.reward(2, "holdSeconds", 60);
        Funding late = shop.funding(reward, 2).held();
        CLOCK.advanceSeconds(60);
        late.becomes("EXPIRED");
        Funding behind = shop.funding(reward, 1).held();
        Funding closed = shop.funding(reward, 1);
        topics.report(FAILED, closed);
        closed.becomes("RESTORED");
        closed.reserve().conflict("RESERVATION_CLOSED");
        UUID key = randomUUID();
        double skipped = node.count("reward.kafka.messages", "topic", PAID, "outcome", "SKIPPED");

        topics.send(
                PAID,
                key,
                Arrays.asList(
                        "{not json",
                        null,
                        "[]",
                        json("fundingId", 7),
                        "x".repeat(1_048_400),
                        json("fundingId", late.id()),
                        json("fundingId", behind.id(), "expectedAmount", 1),
                        json("fundingId", randomUUID()),
                        json("fundingId", closed.id()),
                        json("fundingId", behind.id())));

        behind.becomes("CONFIRMED");
        await().atMost(Duration.ofSeconds(30))
                .until(() -> node.count("reward.kafka.messages", "topic", PAID, "outcome", "SKIPPED") == skipped + 2);
        List<ConsumerRecord<String, String>> letters = topics.read(PAID + ".DLQ").stream()
                .collect(toMap(letter -> header(letter, "reward-source"), letter -> letter, (first, again) -> first))
                .values()
                .stream()
                .toList();
        assertThat(letters)
                .extracting(letter -> header(letter, "reward-code"))
                .containsExactlyInAnyOrder(
                        "INVALID_REQUEST",
                        "INVALID_REQUEST",
                        "INVALID_REQUEST",
                        "INVALID_REQUEST",
                        "INVALID_REQUEST",
                        "RESERVATION_EXPIRED",
                        "RESERVATION_CHANGED");
        assertThat(letters)
                .extracting(letter -> header(letter, "reward-detail"))
                .contains("fundingId must be a UUID");
        assertThat(keyed(PAID + ".DLQ", key)).extracting(ConsumerRecord::value).startsWith("{not json");
        assertThat(node.api().get("/console/kafka").at("/lastDeadLetter")).contains("RESERVATION_CHANGED");
    }

    @Test
    void aCreationMakesItsRewardsOnce() {
        Map<String, Object> creation = json(
                "projectId",
                shop.projectId(),
                "rewards",
                List.of(
                        json(
                                "name",
                                "티셔츠",
                                "price",
                                25_000,
                                "stockQuantity",
                                999,
                                "shippingFee",
                                3_000,
                                "rewardType",
                                "PHYSICAL",
                                "options",
                                List.of(
                                        json(
                                                "name",
                                                "L",
                                                "additionalPrice",
                                                500,
                                                "stockQuantity",
                                                4,
                                                "isRequired",
                                                true,
                                                "displayOrder",
                                                2),
                                        json("name", "M", "stockQuantity", 6, "isRequired", false, "displayOrder", 1))),
                        json(
                                "name",
                                "Poster",
                                "price",
                                800,
                                "stockQuantity",
                                50,
                                "options",
                                List.of(json("name", "Framed", "stockQuantity", 5)))));

        topics.send(CREATE, null, List.of(creation, json("eventId", randomUUID(), "payload", creation)));

        assertThat(results(1))
                .extracting(result -> field(result, "/eventType") + field(result, "/payload/success"))
                .containsOnly("REWARD_CREATION_SUCCESStrue");
        Answer rewards = node.api().get("/internal/rewards?projectId=" + shop.projectId());
        assertThat(rewards.each("/items", "totalQuantity")).containsExactly("10", "50");
        assertThat(rewards.each("/items", "optionRequired")).containsExactly("true", "false");
        assertThat(rewards.each("/items", "holdSeconds")).containsOnly("1800");
        assertThat(rewards.each("/items/0/options", "name")).containsExactly("M", "L");
        assertThat(rewards.at("/items/0/metadata")).isEqualTo("{\"rewardType\":\"PHYSICAL\",\"shippingFee\":\"3000\"}");
    }

    @Test
    void aCreationWithOneBadRewardMakesNoneAndSaysSo() {
        Map<String, Object> good = json("name", "Poster", "price", 800);
        topics.send(
                CREATE,
                shop.projectId(),
                List.of(
                        json(
                                "projectId",
                                shop.projectId(),
                                "rewards",
                                List.of(good, json("name", "Shirt", "price", -1))),
                        json(
                                "projectId",
                                shop.projectId(),
                                "rewards",
                                List.of(
                                        good,
                                        json(
                                                "name",
                                                "Shirt",
                                                "price",
                                                1,
                                                "options",
                                                List.of(json("name", "M"), json("name", "m")))))));

        assertThat(results(2)).extracting(result -> field(result, "/eventType")).containsOnly("REWARD_CREATION_FAILED");
        await().untilAsserted(() -> assertThat(keyed(CREATE + ".DLQ", shop.projectId()))
                .extracting(letter -> header(letter, "reward-detail").replaceFirst(" .*", ""))
                .containsExactly("rewards[1].price", "rewards[1].options[1].name"));
        assertThat(node.api()
                        .get("/internal/rewards?projectId=" + shop.projectId())
                        .at("/items"))
                .isEqualTo("[]");
    }

    @Test
    void anEventThatIsTooLargeForTheBrokerGoesWithoutItsItemsAndInItsPlace() {
        Funding large = shop.largestFunding().held();
        large.change(Funding.item(shop.reward(1), 1)).ok();

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(keyed("reward-events", large.id()))
                        .extracting(event -> String.join(
                                " ",
                                field(event, "/type"),
                                field(event, "/itemsOmitted"),
                                field(event, "/items/0/quantity")))
                        .containsExactly("RESERVED true ", "CHANGED  1"));
        assertThat(node.count("reward.kafka.events.shortened")).isEqualTo(1);
    }

    private List<ConsumerRecord<String, String>> results(int count) {
        return await().atMost(Duration.ofSeconds(30))
                .until(() -> keyed("reward-creation-result", shop.projectId()), found -> found.size() == count);
    }

    private static List<ConsumerRecord<String, String>> keyed(String topic, UUID key) {
        return topics.read(topic).stream()
                .filter(message -> key.toString().equals(message.key()))
                .toList();
    }

    private static String field(ConsumerRecord<String, String> message, String pointer) {
        return JsonMapper.shared().readTree(message.value()).at(pointer).asString();
    }

    private static String text(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }
}
