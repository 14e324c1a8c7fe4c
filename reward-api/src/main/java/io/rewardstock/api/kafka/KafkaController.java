package io.rewardstock.api.kafka;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.api.relay.Relays;
import io.rewardstock.api.web.Reply;
import io.rewardstock.domain.query.Reads;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.relay.Relay;
import io.rewardstock.infra.settings.Settings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Conditional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** How Kafka fares, for the console. */
@RestController
@Conditional(KafkaIsSet.class)
class KafkaController {
    /** The error and the dead letter are what this node has seen. */
    record KafkaView(
            Map<String, Long> behind,
            Map<String, GroupProgress.Access> access,
            List<String> strangers,
            @Nullable String lastError,
            @Nullable String lastDeadLetter,
            String eventsTopic,
            Relay.@Nullable Progress events) {}

    private final KafkaWatch watch;
    private final Inbox inbox;
    private final Reads reads;
    private final String eventsTopic;
    private final @Nullable Relay events;

    KafkaController(
            KafkaWatch watch,
            Inbox inbox,
            Outbox outbox,
            Relays relays,
            Settings settings,
            JsonMapper json,
            Reads reads,
            MeterRegistry registry) {
        this.watch = watch;
        this.inbox = inbox;
        this.reads = reads;
        this.eventsTopic = settings.kafka().topics().events();
        this.events = eventsTopic.isEmpty()
                ? null
                : relays.add("kafka:" + eventsTopic, new EventsTopic(eventsTopic, outbox, json, registry));
    }

    @GetMapping("/console/kafka")
    Reply<KafkaView> read() {
        return Reply.ok(reads.submit(() -> Outcome.of(new KafkaView(
                watch.behind(),
                watch.access(),
                watch.strangers(),
                watch.trouble().or(inbox::trouble).orElse(null),
                inbox.lastDeadLetter(),
                eventsTopic,
                events == null ? null : events.progress()))));
    }
}
