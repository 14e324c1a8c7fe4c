package io.rewardstock.infra.kafka;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How Kafka fares. The error and the dead letter are what this node has seen. */
public record KafkaStatus(
        Map<String, Long> behind,
        Map<String, GroupProgress.Access> access,
        List<String> strangers,
        @Nullable String lastError,
        @Nullable String lastDeadLetter) {

    /** There is one only on a node that has Kafka set. */
    public interface Source {
        KafkaStatus now();
    }
}
