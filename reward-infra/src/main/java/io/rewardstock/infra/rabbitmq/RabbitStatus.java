package io.rewardstock.infra.rabbitmq;

import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Whether queued reserving and broker timers are on. */
@Component
public class RabbitStatus {
    private final @Nullable Publisher publisher;

    RabbitStatus(ObjectProvider<Publisher> publisher) {
        this.publisher = publisher.getIfAvailable();
    }

    public boolean configured() {
        return publisher != null;
    }

    public boolean up() {
        return publisher != null && publisher.up();
    }
}
