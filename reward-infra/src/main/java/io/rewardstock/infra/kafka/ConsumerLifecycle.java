package io.rewardstock.infra.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.event.ListenerContainerIdleEvent;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.util.backoff.FixedBackOff;

/** The consumer. It is made again when its topics change, since one that it may not read would fail every poll. */
public final class ConsumerLifecycle implements SmartLifecycle {
    /** What a node's consumer calls itself, unless a client id is set. */
    static final String CLIENT_ID = "reward-stock";

    private final ConsumerFactory<byte[], byte[]> consumers;
    private final int pollSize;
    private final IncomingMessageListener listener;
    private final Map<TopicPartition, OffsetAndMetadata> beginnings = new ConcurrentHashMap<>();
    private List<String> topics = List.of();
    private volatile @Nullable MessageListenerContainer container;
    private volatile boolean running;

    ConsumerLifecycle(ConsumerFactory<byte[], byte[]> consumers, int pollSize, IncomingMessageListener listener) {
        this.consumers = consumers;
        this.pollSize = pollSize;
        this.listener = listener;
    }

    String group() {
        return String.valueOf(given(ConsumerConfig.GROUP_ID_CONFIG));
    }

    boolean isOurs(String clientId) {
        return clientId.startsWith(CLIENT_ID) || clientId.equals(given(ConsumerConfig.CLIENT_ID_CONFIG));
    }

    /**
     * Also starts a consumer that has stopped.
     *
     * @param beginnings where to begin in partitions that the group has no offset for
     */
    synchronized void follow(List<String> wanted, Map<TopicPartition, OffsetAndMetadata> beginnings) {
        beginnings.forEach(this.beginnings::putIfAbsent);
        MessageListenerContainer old = container;
        if (!running || (old != null && old.isRunning() && wanted.equals(topics))) {
            return;
        }
        if (old != null) {
            old.stop();
        }
        topics = wanted;
        MessageListenerContainer fresh = wanted.isEmpty() ? null : consumerOf(wanted);
        container = fresh;
        if (fresh != null) {
            fresh.start();
        }
    }

    /** Null while it has no topic. */
    public @Nullable MessageListenerContainer container() {
        return container;
    }

    private MessageListenerContainer consumerOf(List<String> names) {
        ContainerProperties properties = new ContainerProperties(names.toArray(String[]::new));
        properties.setMessageListener(listener);
        properties.setAckMode(ContainerProperties.AckMode.MANUAL);
        properties.setConsumerRebalanceListener(new ConsumerAwareRebalanceListener() {
            @Override
            public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> assigned) {
                begin(
                        consumer,
                        assigned.stream().filter(beginnings::containsKey).collect(toSet()));
            }
        });
        properties.setIdleEventInterval(1_000L);
        properties.setPollTimeout(500);
        properties.setAuthExceptionRetryInterval(Duration.ofSeconds(5));
        if (given(ConsumerConfig.CLIENT_ID_CONFIG) == null) {
            properties.setClientId(CLIENT_ID);
        }
        defaults().forEach((name, value) -> {
            if (given(name) == null) {
                properties.getKafkaConsumerProperties().setProperty(name, value.toString());
            }
        });
        KafkaMessageListenerContainer<byte[], byte[]> made = new KafkaMessageListenerContainer<>(consumers, properties);
        made.setBeanName("kafkaConsumer");
        made.setApplicationEventPublisher(ConsumerLifecycle::passTransactionMarkers);
        // By default a listener that throws has its messages dropped after ten tries.
        DefaultErrorHandler neverGiveUp =
                new DefaultErrorHandler(new FixedBackOff(1_000, FixedBackOff.UNLIMITED_ATTEMPTS));
        neverGiveUp.setClassifications(Map.of(), true);
        made.setCommonErrorHandler(neverGiveUp);
        return made;
    }

    /** Only a member can set an offset while the group has members. */
    private void begin(Consumer<?, ?> consumer, Set<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(partitions);
        for (TopicPartition partition : partitions) {
            if (committed.get(partition) == null) {
                OffsetAndMetadata beginning = requireNonNull(beginnings.get(partition));
                consumer.seek(partition, beginning.offset());
                consumer.commitAsync(Map.of(partition, beginning), null);
            }
        }
    }

    private Map<String, Object> defaults() {
        Map<String, Object> defaults = new HashMap<>();

        defaults.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, pollSize);
        // Or a mistyped topic would come to exist, and look healthy.
        defaults.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        // A node that is killed keeps its partitions for this long. Under the newer protocol only the broker may set
        // it.
        if (!"consumer".equalsIgnoreCase(String.valueOf(given(ConsumerConfig.GROUP_PROTOCOL_CONFIG)))) {
            defaults.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 10_000);
        }
        return defaults;
    }

    /**
     * A producer's transaction ends in a marker that no listener sees, so the group would stay behind for ever. After an
     * empty poll, all that was read is dealt with. Spring's {@code fixTxOffsets} also runs after a poll that a stop threw away.
     */
    private static void passTransactionMarkers(Object event) {
        if (event instanceof ListenerContainerIdleEvent idle) {
            idle.getConsumer().commitAsync();
        }
    }

    private @Nullable Object given(String setting) {
        return consumers.getConfigurationProperties().get(setting);
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public synchronized void stop() {
        follow(List.of(), Map.of());
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
