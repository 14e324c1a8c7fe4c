package io.rewardstock.infra.wiring;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.relay.Receiver;
import io.rewardstock.domain.relay.Relay;
import io.rewardstock.domain.relay.RelayPositions;
import io.rewardstock.infra.health.JobRunner;
import io.rewardstock.infra.kafka.EventsTopic;
import io.rewardstock.infra.relay.Relays;
import io.rewardstock.infra.relay.WebhookReceiver;
import io.rewardstock.infra.settings.Settings;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.json.JsonMapper;

/** A relay for each webhook, and one for the events topic. */
@Configuration(proxyBeanMethods = false)
class RelayConfiguration {
    private static final Logger log = LoggerFactory.getLogger(RelayConfiguration.class);

    @Bean
    Relays relays(
            Settings settings,
            Optional<EventsTopic> topic,
            JsonMapper json,
            EventFeed feed,
            RelayPositions positions,
            Clock clock,
            JobRunner tasks,
            MeterRegistry registry) {
        Map<String, Relay> relays = new HashMap<>();
        BiConsumer<String, Receiver> add =
                (name, receiver) -> relays.put(name, new Relay(name, receiver, feed, positions, clock));
        settings.webhooks().forEach((name, webhook) -> {
            if (webhook.hasShortSecret()) {
                log.warn(
                        "reward.webhooks.{}.secret is shorter than 24 bytes. Make one with: openssl rand -base64 32",
                        name);
            }
            add.accept(name, new WebhookReceiver(webhook, json));
        });
        topic.ifPresent(events -> add.accept(events.relayName(), events));
        return new Relays(relays, tasks, registry);
    }
}
