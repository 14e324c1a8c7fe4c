package io.rewardstock.infra.kafka;

import io.rewardstock.infra.postgres.rows.Sql;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Begins the default group where {@code reward-service-group} stands, once for each topic. That group was the default, and
 * is also encore's, so neither an upgrade nor a first start beside encore loses or replays a message.
 */
final class StartingOffsets {
    private static final String DEFAULT_GROUP = "reward-stock";
    private static final String FORMER_GROUP = "reward-service-group";

    private final GroupProgress group;
    private final JdbcTemplate jdbc;
    private final Set<String> started = new HashSet<>();

    StartingOffsets(GroupProgress group, JdbcTemplate jdbc) {
        this.group = group;
        this.jdbc = jdbc;
    }

    /** The offsets that the group has yet to take over. Once it has them all, the topics count as started. */
    Map<TopicPartition, OffsetAndMetadata> of(List<String> topics) throws ExecutionException, InterruptedException {
        if (!group.group().equals(DEFAULT_GROUP) || started.containsAll(topics)) {
            return Map.of();
        }
        started.addAll(jdbc.queryForList("select topic from kafka_started_topic", String.class));
        List<String> fresh =
                topics.stream().filter(topic -> !started.contains(topic)).toList();
        if (fresh.isEmpty()) {
            return Map.of();
        }
        Map<TopicPartition, OffsetAndMetadata> own = offsetsOf(DEFAULT_GROUP);
        Map<TopicPartition, OffsetAndMetadata> inherited = new HashMap<>(offsetsOf(FORMER_GROUP));
        inherited
                .entrySet()
                .removeIf(each -> each.getValue() == null
                        || !fresh.contains(each.getKey().topic())
                        || own.get(each.getKey()) != null);
        if (inherited.isEmpty()) {
            jdbc.update("insert into kafka_started_topic select unnest(?::text[]) on conflict do nothing", (Object)
                    Sql.array(fresh));
            started.addAll(fresh);
        }
        return inherited;
    }

    private Map<TopicPartition, OffsetAndMetadata> offsetsOf(String name)
            throws ExecutionException, InterruptedException {
        try {
            return group.admin()
                    .get()
                    .listConsumerGroupOffsets(name)
                    .partitionsToOffsetAndMetadata()
                    .get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof GroupAuthorizationException) {
                throw new KafkaException("Nothing is read until the user may DESCRIBE the group " + name
                        + ", whose offsets say where to begin. Grant that, or set spring.kafka.consumer.group-id");
            }
            throw failure;
        }
    }
}
