package io.rewardstock.infra.kafka;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.health.Availability;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.KafkaException;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;

/** Keeps the consumer running, and knows how far behind it is. Start-up leaves both to this job, so it never waits for a broker. */
final class KafkaMonitor implements HealthIndicator {

    private final ConsumerLifecycle consumer;
    private final GroupProgress group;

    private final ConfirmsRead confirms;
    private final StartingOffsets startingOffsets;
    private final Availability broker = new Availability("Kafka");
    private final Availability starting = new Availability("Finding where to begin reading Kafka's topics");
    private final Availability readable = new Availability("Reading Kafka's topics");
    private final Availability alone = new Availability("Having Kafka's consumer group alone");

    private volatile Map<String, GroupProgress.Access> access = Map.of();
    private volatile List<String> strangers = List.of();
    private volatile Map<String, Long> behind;

    KafkaMonitor(
            ConsumerLifecycle consumer,
            GroupProgress group,
            ConfirmsRead confirms,
            JdbcTemplate jdbc,
            MeterRegistry registry) {
        this.startingOffsets = new StartingOffsets(group, jdbc);

        this.consumer = consumer;
        this.group = group;
        this.confirms = confirms;
        this.behind = behindByTopic(List.of());
        group.topics()
                .forEach(topic -> Gauge.builder("reward.kafka.behind", () -> behind.getOrDefault(topic, 0L))
                        .tag("topic", topic)
                        .description("Messages that the group has not dealt with yet; the same on every node")
                        .register(registry));
        group.topics()
                .forEach(topic -> Gauge.builder(
                                "reward.kafka.unreadable",
                                () -> access.getOrDefault(topic, GroupProgress.Access.OK) == GroupProgress.Access.OK
                                        ? 0
                                        : 1)
                        .tag("topic", topic)
                        .description("Whether the topic is missing, or the user may not read it")
                        .register(registry));
        Gauge.builder("reward.kafka.strangers", () -> strangers.size())
                .description("Members of the consumer group that are not this service")
                .register(registry);
        Gauge.builder("reward.kafka.up", () -> broker.up() ? 1 : 0)
                .description("Whether the broker answers")
                .register(registry);
    }

    /** Expiry waits for this, so it runs often enough to keep the promise of two seconds. */
    @Scheduled(fixedDelay = 500)
    void look() {
        try {
            GroupProgress.GroupState state = confirms.read(group);
            behind = behindByTopic(state.partitions());
            noteAccess(state.access());

            follow(group.topics().stream()
                    .filter(topic -> access.get(topic) != GroupProgress.Access.DENIED)
                    .toList());
            noteMembers(group.members());
            broker.worked();
        } catch (ExecutionException | KafkaException failure) {
            broker.failed(failure);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    Map<String, Long> behind() {
        return behind;
    }

    /** Empty until the broker has answered. */
    Map<String, GroupProgress.Access> access() {
        return access;
    }

    List<String> strangers() {
        return strangers;
    }

    /** Always up, since reserving needs none of it. */
    @Override
    public Health health() {
        return Health.up()
                .withDetail("broker", broker.up() ? "UP" : "DOWN")
                .withDetail("topics", access)
                .withDetail("strangers", strangers.size())
                .build();
    }

    Optional<String> trouble() {
        return broker.trouble().or(starting::trouble);
    }

    private void follow(List<String> topics) throws ExecutionException, InterruptedException {
        try {
            consumer.follow(topics, startingOffsets.of(topics));
            starting.worked();
        } catch (DataAccessException failure) {
            starting.failed(failure);
        }
    }

    private void noteAccess(Map<String, GroupProgress.Access> now) {
        access = now;
        List<String> faults = now.entrySet().stream()
                .filter(topic -> topic.getValue() != GroupProgress.Access.OK)
                .map(topic -> topic.getKey() + " is " + topic.getValue())
                .toList();
        if (faults.isEmpty()) {
            readable.worked();
        } else {
            readable.failed(String.join(", ", faults) + "; check reward.kafka.topics and the user's rights");
        }
    }

    private void noteMembers(List<String> clientIds) {
        strangers = clientIds.stream().filter(id -> !consumer.isOurs(id)).toList();
        if (strangers.isEmpty()) {
            alone.worked();
        } else {
            alone.failed("the group " + group.group()
                    + " has members that are not this service, and they take a share of its messages: "
                    + Texts.printable(String.join(", ", strangers)) + ". Set spring.kafka.consumer.group-id");
        }
    }

    private Map<String, Long> behindByTopic(List<GroupProgress.Partition> partitions) {
        Map<String, Long> sums = new TreeMap<>();
        group.topics().forEach(topic -> sums.put(topic, 0L));
        partitions.forEach(partition -> sums.merge(partition.id().topic(), partition.behind(), Long::sum));
        return sums;
    }
}
