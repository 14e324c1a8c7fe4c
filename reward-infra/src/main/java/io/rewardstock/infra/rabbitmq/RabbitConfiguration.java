package io.rewardstock.infra.rabbitmq;

import io.rewardstock.domain.job.Sweeps;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.infra.settings.Profile;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.amqp.core.AcknowledgeMode;
import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.core.Declarables;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.amqp.rabbit.listener.SimpleMessageListenerContainer;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.type.AnnotatedTypeMetadata;

@Configuration(proxyBeanMethods = false)
@Conditional(RabbitConfiguration.HasAddresses.class)
class RabbitConfiguration {
    private static final int PREFETCH = 250;

    static final class HasAddresses implements org.springframework.context.annotation.Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return !Binder.get(context.getEnvironment())
                    .bind("spring.rabbitmq.addresses", String[].class)
                    .map(List::of)
                    .orElse(List.of())
                    .isEmpty();
        }
    }

    @Bean
    Declarables queues() {
        return Queues.all();
    }

    @Bean
    Publisher publisher(RabbitTemplate rabbit, AmqpAdmin admin, Clock clock) {
        return new Publisher(rabbit, admin, clock);
    }

    /** Its queue is bounded by the consumers' prefetch. */
    @Bean(destroyMethod = "shutdown", defaultCandidate = false)
    ExecutorService acknowledging() {
        return Executors.newSingleThreadExecutor(task -> new Thread(task, "rabbitmq acks"));
    }

    @Bean
    SimpleMessageListenerContainer queuedRequests(
            @Qualifier("acknowledging") ExecutorService acknowledging,
            ConnectionFactory connections,
            AmqpAdmin admin,
            StockCommands stock,
            Profile profile) {
        SimpleMessageListenerContainer container = container(connections, admin, Queues.RESERVE);
        container.setAcknowledgeMode(AcknowledgeMode.MANUAL);

        container.setConcurrentConsumers(2);
        // A node that decides one at a time must not sit on messages that another could decide. With two in hand, the
        // next is already waiting when the lock comes free.
        container.setPrefetchCount(profile == Profile.BATCHED ? PREFETCH : 1);
        container.setMessageListener(new QueuedRequestConsumer(stock, acknowledging));
        return container;
    }

    @Bean
    SimpleMessageListenerContainer firedTimers(
            ConnectionFactory connections, AmqpAdmin admin, Publisher publisher, Sweeps sweeps, Clock clock) {
        SimpleMessageListenerContainer container = container(connections, admin, Queues.DUE);
        container.setConsumerBatchEnabled(true);
        container.setBatchSize(PREFETCH);
        container.setReceiveTimeout(100);
        container.setBatchReceiveTimeout(200);
        container.setMessageListener(new TimerConsumer(publisher, sweeps, clock));
        return container;
    }

    private static SimpleMessageListenerContainer container(
            ConnectionFactory connections, AmqpAdmin admin, String queue) {
        SimpleMessageListenerContainer container = new SimpleMessageListenerContainer(connections);
        container.setQueueNames(queue);
        container.setAmqpAdmin(admin);
        container.setPrefetchCount(PREFETCH);
        container.setRecoveryInterval(1_000);
        container.setShutdownTimeout(2_000);
        container.setForceStop(true);
        // By default a missing queue, or a connection closed during login, stops the consumer for good.
        container.setMissingQueuesFatal(false);
        container.setPossibleAuthenticationFailureFatal(false);
        container.setDeclarationRetries(0);
        return container;
    }
}
