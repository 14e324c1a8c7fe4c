package io.rewardstock.api.faults;

import static java.util.stream.Collectors.groupingBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.LocalKafka;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Topics;
import io.rewardstock.api.support.WebhookServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A platform that pays and refunds by Kafka, and hears of events by a webhook and by the events topic. */
final class Platform implements AutoCloseable {
    private static final String EVENTS = "reward-events";

    final LocalKafka broker = new LocalKafka(Programs.freePort());
    final WebhookServer hook = new WebhookServer();
    final Queue<UUID> paid = new ConcurrentLinkedQueue<>();
    final Queue<UUID> refunded = new ConcurrentLinkedQueue<>();
    private final Topics topics = new Topics(broker);

    Platform() throws Exception {}

    List<String> settings() {
        return Stream.concat(
                        hook.settings("shop").stream(),
                        Stream.of(topics.setting(), "--reward.kafka.topics.events=" + EVENTS))
                .toList();
    }

    /** Sending waits while the broker is away. */
    void story(Traffic traffic, Random random) {
        Funding kept = traffic.shop.funding(traffic.stories.plenty, 1);
        if (traffic.send(kept, random, Funding::reserve, true).status() == 200) {
            topics.report(Topics.PAID, kept);
            paid.add(kept.id());
        }
        Funding returned = traffic.shop.funding(traffic.stories.scarce, 1);
        if (traffic.send(returned, random, Funding::reserve, true).status() == 200) {
            traffic.send(returned, random, Funding::confirm, false);
            topics.report(Topics.REFUNDED, returned);
            refunded.add(returned.id());
        }
    }

    void awaitMessagesRead() {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> topics.committed(Topics.PAID) >= paid.size()
                        && topics.committed(Topics.REFUNDED) >= refunded.size());
    }

    /** Every message has had its effect, and both relays have brought the whole feed in order. */
    List<String> check(JdbcTemplate sql, List<JsonNode> feed, UnaryOperator<JsonNode> lasting) {
        await().atMost(Duration.ofMinutes(6))
                .until(() -> sql.queryForObject(
                        "select count(*) = 2 from relay where position = (select max(last_position) from event_batch)",
                        Boolean.class));
        Set<UUID> confirmed = Set.copyOf(
                sql.queryForList("select funding_id from reservation where status = 'CONFIRMED'", UUID.class));
        List<String> findings = new ArrayList<>();
        paid.stream()
                .filter(id -> !confirmed.contains(id))
                .forEach(id -> findings.add("paid by Kafka and not confirmed " + id));
        refunded.stream()
                .filter(confirmed::contains)
                .forEach(id -> findings.add("refunded by Kafka and still sold " + id));
        if (!hook.accepted().stream()
                .flatMap(delivery -> delivery.events().stream())
                .map(lasting)
                .distinct()
                .toList()
                .equals(feed)) {
            findings.add("the webhook's events are not the feed's");
        }
        Stream<JsonNode> messages =
                topics.read(EVENTS).stream().map(message -> JsonMapper.shared().readTree(message.value()));
        if (!byFunding(messages.map(lasting).distinct()).equals(byFunding(feed.stream()))) {
            findings.add("the topic's events are not the feed's");
        }
        return findings;
    }

    private static Map<JsonNode, List<JsonNode>> byFunding(Stream<JsonNode> events) {
        return events.collect(groupingBy(event -> event.path("fundingId")));
    }

    @Override
    public void close() {
        topics.close();
        hook.close();
        broker.close();
    }
}
