package io.rewardstock.infra.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.relay.Receiver;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.json.EventResponse;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The feed as messages, keyed by funding so that each reservation's events keep their order. */
public final class EventsTopic implements Receiver {
    private static final Logger log = LoggerFactory.getLogger(EventsTopic.class);

    private final String topic;
    private final MessageSender sender;
    private final JsonMapper json;
    private final Counter shortened;

    EventsTopic(String topic, MessageSender sender, JsonMapper json, MeterRegistry registry) {
        this.topic = topic;
        this.sender = sender;
        this.json = json;
        this.shortened = Counter.builder("reward.kafka.events.shortened")
                .description("Events that were too large for the broker, and went without their items")
                .register(registry);
    }

    public String relayName() {
        return "kafka:" + topic;
    }

    @Override
    public int capacity() {
        return 2_000;
    }

    @Override
    public Optional<Failure> deliver(UUID deliveryId, List<EventFeed.Event> events) throws InterruptedException {
        return sender.send(events.stream()
                        .map(EventResponse::of)
                        .map(event ->
                                new MessageSender.Message(message(event.fundingId(), event), () -> withoutItems(event)))
                        .toList())
                .map(cause -> new Failure(Availability.describe(cause)));
    }

    private ProducerRecord<byte[], byte[]> withoutItems(EventResponse event) {
        shortened.increment();
        log.warn(
                "Revision {} of funding {} is too large for the topic {}, and goes without its items",
                event.revision(),
                event.fundingId(),
                topic);
        ObjectNode fields = json.valueToTree(event);
        fields.put("itemsOmitted", true).putArray("items");
        return message(event.fundingId(), fields);
    }

    private ProducerRecord<byte[], byte[]> message(UUID fundingId, Object value) {
        return new ProducerRecord<>(topic, fundingId.toString().getBytes(UTF_8), json.writeValueAsBytes(value));
    }
}
