package io.rewardstock.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import tools.jackson.databind.json.JsonMapper;

/** A funding platform's side of Kafka. */
public final class Topics implements AutoCloseable {
    public static final String PAID = "funding-completed";
    public static final String FAILED = "funding-failed";
    public static final String REFUNDED = "funding-refund";
    public static final String CREATE = "project-reward-creation";

    private final Map<String, Object> client;
    private final KafkaProducer<String, String> producer;
    private final Admin admin;

    public Topics(LocalKafka broker) throws Exception {
        client = Map.of("bootstrap.servers", broker.address(), "max.request.size", 2_000_000);
        producer = new KafkaProducer<>(client, new StringSerializer(), new StringSerializer());
        admin = Admin.create(client);
        admin.createTopics(Stream.of(PAID, FAILED, REFUNDED, CREATE)
                        .map(name -> new NewTopic(name, 3, (short) 1))
                        .toList())
                .all()
                .get();
    }

    public String setting() {
        return "--spring.kafka.bootstrap-servers=" + client.get("bootstrap.servers");
    }

    /** Text goes as it is, and anything else as JSON. One key keeps them in order. */
    public void send(String topic, Object key, List<?> values) {
        List<Future<?>> sent = new ArrayList<>();
        for (Object value : values) {
            sent.add(producer.send(new ProducerRecord<>(
                    topic,
                    Objects.toString(key, null),
                    value == null || value instanceof String
                            ? (String) value
                            : JsonMapper.shared().writeValueAsString(value))));
        }
        producer.flush();
        assertThat(sent).allSatisfy(each -> assertThat(each).succeedsWithin(Duration.ZERO));
    }

    public void report(String topic, Funding funding) {
        send(topic, funding.id(), List.of(Api.json("fundingId", funding.id())));
    }

    /** The broker writes a marker after the message, so this takes two offsets. */
    public void reportInTransaction(String topic, Funding funding, boolean commit) {
        Map<String, Object> settings = new HashMap<>(client);
        settings.put("transactional.id", funding.id().toString());
        try (var own = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            own.initTransactions();
            own.beginTransaction();
            assertThat(own.send(new ProducerRecord<>(
                            topic, JsonMapper.shared().writeValueAsString(Api.json("fundingId", funding.id())))))
                    .succeedsWithin(Duration.ofMinutes(1));
            if (commit) {
                own.commitTransaction();
            } else {
                own.abortTransaction();
            }
        }
    }

    /** All that the topic has now, in order within each key. */
    public List<ConsumerRecord<String, String>> read(String topic) {
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(each -> new TopicPartition(topic, each.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<ConsumerRecord<String, String>> all = new ArrayList<>();
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                consumer.poll(Duration.ofMillis(100)).forEach(all::add);
            }
            return all;
        }
    }

    /** How many of a topic's messages the service's group has committed. */
    public long committed(String topic) throws Exception {
        return admin.listConsumerGroupOffsets("reward-stock").partitionsToOffsetAndMetadata().get().entrySet().stream()
                .filter(entry -> entry.getKey().topic().equals(topic))
                .mapToLong(entry -> entry.getValue().offset())
                .sum();
    }

    public Admin admin() {
        return admin;
    }

    public static String header(ConsumerRecord<?, ?> message, String name) {
        return new String(message.headers().lastHeader(name).value(), UTF_8);
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
        admin.close(Duration.ZERO);
    }
}
