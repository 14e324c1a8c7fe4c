package io.rewardstock.api.kafka;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.execution.StockCommands;
import io.rewardstock.domain.job.ExpiryPause;
import io.rewardstock.infra.settings.KafkaSettings;
import io.rewardstock.infra.settings.Profile;
import io.rewardstock.infra.settings.Settings;
import jakarta.validation.Validator;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.event.ListenerContainerIdleEvent;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.util.backoff.FixedBackOff;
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
                new Meanings(settings.kafka(), new Payloads(json, validator), stock),
                new Answers(topics.created(), json, clock),
                outbox,
                strikes,
                registry);
    }

    @Bean
    KafkaMessageListenerContainer<byte[], byte[]> kafkaConsumer(
            ConsumerFactory<byte[], byte[]> consumers, Settings settings, Profile profile, Inbox inbox) {
        ContainerProperties properties =
                new ContainerProperties(settings.kafka().topics().incoming().toArray(String[]::new));
        properties.setMessageListener(inbox);
        properties.setAckMode(ContainerProperties.AckMode.MANUAL);
        properties.setIdleEventInterval(1_000L);
        properties.setPollTimeout(500);
        properties.setAuthExceptionRetryInterval(Duration.ofSeconds(5));
        if (!consumers.getConfigurationProperties().containsKey(ConsumerConfig.MAX_POLL_RECORDS_CONFIG)) {
            // A poll leaves most of the queue, or of the threads, to callers over HTTP.
            int aPoll = profile == Profile.BATCHED
                    ? Math.min(1_000, settings.batch().queueCapacity() / 3)
                    : 20;
            properties
                    .getKafkaConsumerProperties()
                    .setProperty(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, Integer.toString(aPoll));
        }
        KafkaMessageListenerContainer<byte[], byte[]> container =
                new KafkaMessageListenerContainer<>(consumers, properties);
        container.setAutoStartup(false);
        // By default a listener that throws has its messages dropped after ten tries.
        DefaultErrorHandler neverGiveUp =
                new DefaultErrorHandler(new FixedBackOff(1_000, FixedBackOff.UNLIMITED_ATTEMPTS));
        neverGiveUp.setClassifications(Map.of(), true);
        container.setCommonErrorHandler(neverGiveUp);
        return container;
    }

    /**
     * A producer's transaction ends in a marker that no listener sees, so the group would stay behind for ever. After an
     * empty poll, all that was read is dealt with. Spring's {@code fixTxOffsets} also runs after a poll that a stop threw away.
     */
    @Bean
    ApplicationListener<ListenerContainerIdleEvent> passTransactionMarkers() {
        return idle -> idle.getConsumer().commitAsync();
    }

    @Bean
    KafkaWatch kafkaWatch(
            KafkaMessageListenerContainer<byte[], byte[]> consumer,
            LazyAdmin admin,
            Settings settings,
            ExpiryPause pause,
            MeterRegistry registry) {
        KafkaSettings.Topics topics = settings.kafka().topics();
        return new KafkaWatch(
                consumer,
                new GroupProgress(admin, requireNonNull(consumer.getGroupId()), topics.incoming()),
                topics.confirm(),
                pause,
                registry);
    }
}
