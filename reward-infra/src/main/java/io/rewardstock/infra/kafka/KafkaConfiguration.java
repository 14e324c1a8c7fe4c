package io.rewardstock.infra.kafka;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.job.ExpiryGrace;
import io.rewardstock.domain.port.StockCommands;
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
@Conditional(KafkaEnabledCondition.class)
class KafkaConfiguration {
    @Bean
    LazyAdmin lazyAdmin(KafkaAdmin configured) {
        return new LazyAdmin(configured);
    }

    @Bean
    MessageSender sender(KafkaTemplate<byte[], byte[]> kafka, LazyAdmin admin) {
        return new MessageSender(kafka, admin);
    }

    @Bean
    PoisonMessageCounter poisonMessages() {
        return new PoisonMessageCounter();
    }

    @Bean
    IncomingMessageListener listener(
            JdbcTemplate jdbc,
            PoisonMessageCounter poisonMessages,
            Settings settings,
            JsonMapper json,
            Validator validator,
            StockCommands stock,
            MessageSender sender,
            Clock clock,
            MeterRegistry registry) {
        KafkaSettings.Topics topics = settings.kafka().topics();
        return new IncomingMessageListener(
                topics.incoming(),
                new MessageMapper(
                        settings.kafka(), new PayloadReader(json, validator), stock, new UnansweredCreations(jdbc)),
                new ReplyMessages(topics.created(), json, clock),
                sender,
                poisonMessages,
                registry);
    }

    @Bean
    ConsumerLifecycle subscription(
            ConsumerFactory<byte[], byte[]> consumers,
            Settings settings,
            Profile profile,
            IncomingMessageListener listener) {
        // A poll leaves most of the queue, or of the threads, to callers over HTTP.
        return new ConsumerLifecycle(
                consumers,
                profile == Profile.BATCHED ? Math.min(1_000, settings.batch().queueCapacity() / 3) : 20,
                listener);
    }

    @Bean
    KafkaStatus.Source kafkaStatus(KafkaMonitor watch, IncomingMessageListener listener) {
        return () -> new KafkaStatus(
                watch.behind(),
                watch.access(),
                watch.strangers(),
                watch.trouble().or(listener::trouble).orElse(null),
                listener.lastDeadLetter());
    }

    /** Null, and so no bean, unless the topic is set. */
    @Bean
    @Nullable
    EventsTopic eventsTopic(Settings settings, MessageSender sender, JsonMapper json, MeterRegistry registry) {
        String topic = settings.kafka().topics().events();
        return topic.isEmpty() ? null : new EventsTopic(topic, sender, json, registry);
    }

    @Bean
    KafkaMonitor kafkaHealthIndicator(
            ConsumerLifecycle consumer,
            LazyAdmin admin,
            Settings settings,
            JdbcTemplate jdbc,
            ExpiryGrace grace,
            Clock clock,
            MeterRegistry registry) {
        KafkaSettings.Topics topics = settings.kafka().topics();
        return new KafkaMonitor(
                consumer,
                new GroupProgress(admin, consumer.group(), topics.incoming()),
                new ConfirmsRead(settings.kafka(), grace, clock),
                jdbc,
                registry);
    }
}
