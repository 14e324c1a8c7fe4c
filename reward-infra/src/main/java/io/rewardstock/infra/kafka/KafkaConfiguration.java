package io.rewardstock.infra.kafka;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.execution.StockCommands;
import io.rewardstock.domain.job.ExpiryGrace;
import io.rewardstock.infra.settings.KafkaSettings;
import io.rewardstock.infra.settings.Profile;
import io.rewardstock.infra.settings.Settings;
import jakarta.validation.Validator;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;
import tools.jackson.databind.json.JsonMapper;

/** The clients are Spring's, with whatever {@code spring.kafka} says of addresses, SASL and TLS. */
@Configuration(proxyBeanMethods = false)
@Conditional(KafkaIsSet.class)
class KafkaConfiguration {
    @Bean
    LazyAdmin lazyAdmin(KafkaAdmin configured) {
        return new LazyAdmin(configured);
    }

    @Bean
    Outbox outbox(KafkaTemplate<byte[], byte[]> kafka, LazyAdmin admin) {
        return new Outbox(kafka, admin);
    }

    @Bean
    Strikes strikes() {
        return new Strikes();
    }

    @Bean
    Inbox inbox(
            JdbcTemplate jdbc,
            Strikes strikes,
            Settings settings,
            JsonMapper json,
            Validator validator,
            StockCommands stock,
            Outbox outbox,
            Clock clock,
            MeterRegistry registry) {
        KafkaSettings.Topics topics = settings.kafka().topics();
        return new Inbox(
                topics.incoming(),
                new Meanings(settings.kafka(), new Payloads(json, validator), stock, new UnansweredCreations(jdbc)),
                new Answers(topics.created(), json, clock),
                outbox,
                strikes,
                registry);
    }

    @Bean
    Subscription subscription(
            ConsumerFactory<byte[], byte[]> consumers, Settings settings, Profile profile, Inbox inbox) {
        // A poll leaves most of the queue, or of the threads, to callers over HTTP.
        return new Subscription(
                consumers,
                profile == Profile.BATCHED ? Math.min(1_000, settings.batch().queueCapacity() / 3) : 20,
                inbox);
    }

    @Bean
    KafkaStatus.Source kafkaStatus(KafkaWatch watch, Inbox inbox) {
        return () -> new KafkaStatus(
                watch.behind(),
                watch.access(),
                watch.strangers(),
                watch.trouble().or(inbox::trouble).orElse(null),
                inbox.lastDeadLetter());
    }

    /** Null, and so no bean, unless the topic is set. */
    @Bean
    @Nullable
    EventsTopic eventsTopic(Settings settings, Outbox outbox, JsonMapper json, MeterRegistry registry) {
        String topic = settings.kafka().topics().events();
        return topic.isEmpty() ? null : new EventsTopic(topic, outbox, json, registry);
    }

    @Bean
    KafkaWatch kafkaHealthIndicator(
            Subscription consumer,
            LazyAdmin admin,
            Settings settings,
            JdbcTemplate jdbc,
            ExpiryGrace grace,
            Clock clock,
            MeterRegistry registry) {
        KafkaSettings.Topics topics = settings.kafka().topics();
        return new KafkaWatch(
                consumer,
                new GroupProgress(admin, consumer.group(), topics.incoming()),
                new ConfirmsRead(settings.kafka(), grace, clock),
                jdbc,
                registry);
    }
}
