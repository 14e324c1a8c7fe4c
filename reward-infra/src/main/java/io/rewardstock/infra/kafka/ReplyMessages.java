package io.rewardstock.infra.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.text.Fingerprints;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import tools.jackson.databind.json.JsonMapper;

/** What the service sends about a message that it has read. */
final class ReplyMessages {
    private static final int MAX_DETAIL = 2_000;

    record CreationResult(UUID eventId, String eventType, Instant occurredAt, Result payload) {}

    record Result(UUID projectId, boolean success) {}

    private final String resultsTopic;
    private final JsonMapper json;
    private final Clock clock;

    ReplyMessages(String resultsTopic, JsonMapper json, Clock clock) {
        this.resultsTopic = resultsTopic;
        this.json = json;
        this.clock = clock;
    }

    /** A message that is read twice is answered under the same event id. */
    ProducerRecord<byte[], byte[]> creationResult(
            ConsumerRecord<byte[], byte[]> message, UUID projectId, boolean success) {
        return new ProducerRecord<>(
                resultsTopic,
                projectId.toString().getBytes(UTF_8),
                json.writeValueAsBytes(new CreationResult(
                        Fingerprints.of(Stream.of(projectId, source(message), success)),
                        success ? "REWARD_CREATION_SUCCESS" : "REWARD_CREATION_FAILED",
                        clock.instant(),
                        new Result(projectId, success))));
    }

    /** Without its content, the letter still says where the message is. */
    static ProducerRecord<byte[], byte[]> deadLetter(
            ConsumerRecord<byte[], byte[]> message, Refusal refusal, boolean withContent) {
        String topic = message.topic() + ".DLQ";
        ProducerRecord<byte[], byte[]> letter = withContent
                ? new ProducerRecord<>(
                        topic,
                        null,
                        message.key(),
                        message.value(),
                        List.of(message.headers().toArray()))
                : new ProducerRecord<>(topic, new byte[0]);
        Map.of(
                        "reward-code",
                        refusal.code().name(),
                        "reward-detail",
                        refusal.detail()
                                .substring(
                                        0, Math.min(MAX_DETAIL, refusal.detail().length())),
                        "reward-source",
                        source(message))
                .forEach((name, value) -> letter.headers().remove(name).add(name, value.getBytes(UTF_8)));
        return letter;
    }

    static String source(ConsumerRecord<byte[], byte[]> message) {
        return message.topic() + "-" + message.partition() + "@" + message.offset();
    }
}
