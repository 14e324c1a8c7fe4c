package io.rewardstock.api.console;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.relay.Relay;
import io.rewardstock.infra.kafka.EventsTopic;
import io.rewardstock.infra.kafka.KafkaEnabledCondition;
import io.rewardstock.infra.kafka.KafkaStatus;
import io.rewardstock.infra.relay.Relays;
import io.rewardstock.infra.settings.Scope;
import io.rewardstock.infra.settings.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Conditional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Conditional(KafkaEnabledCondition.class)
class KafkaController {
    record KafkaView(@JsonUnwrapped KafkaStatus status, String eventsTopic, Relay.@Nullable Progress events) {}

    private final KafkaStatus.Source kafka;
    private final Optional<EventsTopic> events;
    private final String eventsTopic;
    private final Relays relays;
    private final ReadExecutor reads;

    KafkaController(
            KafkaStatus.Source kafka,
            Optional<EventsTopic> events,
            Settings settings,
            Relays relays,
            ReadExecutor reads) {
        this.kafka = kafka;
        this.events = events;
        this.eventsTopic = settings.kafka().topics().events();
        this.relays = relays;
        this.reads = reads;
    }

    @RequiresScope(value = Scope.READ, allProjects = true)
    @GetMapping("/console/kafka")
    Reply<KafkaView> read() {
        return Reply.ok(reads.submit(() -> Outcome.of(new KafkaView(
                kafka.now(),
                eventsTopic,
                events.map(EventsTopic::relayName).map(relays::progress).orElse(null)))));
    }
}
