package io.rewardstock.infra.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.core.KafkaAdmin;

/** One admin client, made when it is first needed: making one fails while no broker's name resolves. */
final class LazyAdmin implements Supplier<Admin>, AutoCloseable {
    private final Map<String, Object> properties;
    private @Nullable Admin admin;

    LazyAdmin(KafkaAdmin configured) {
        properties = new HashMap<>(configured.getConfigurationProperties());
        properties.putIfAbsent(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, 5_000);
        properties.putIfAbsent(
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                properties.get(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG));
    }

    @Override
    public synchronized Admin get() {
        if (admin == null) {
            admin = Admin.create(properties);
        }
        return admin;
    }

    @Override
    public synchronized void close() {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }
}
