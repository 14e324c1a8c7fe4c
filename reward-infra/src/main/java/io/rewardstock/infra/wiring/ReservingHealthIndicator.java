package io.rewardstock.infra.wiring;

import io.rewardstock.domain.execution.Database;
import io.rewardstock.infra.rabbitmq.Broker;
import io.rewardstock.infra.redis.RedisWatch;
import io.rewardstock.infra.settings.Profile;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** UP while reserving works. It reads what the watches last saw, so it answers at once under any load. */
@Component
class ReservingHealthIndicator implements HealthIndicator {
    private final Profile profile;
    private final Database database;
    private final RedisWatch redis;
    private final Broker broker;

    ReservingHealthIndicator(Profile profile, Database database, RedisWatch redis, Broker broker) {
        this.profile = profile;
        this.database = database;
        this.redis = redis;
        this.broker = broker;
    }

    @Override
    public Health health() {
        boolean postgres = database.outage().isEmpty();
        return (postgres && (profile != Profile.REDIS || redis.up()) ? Health.up() : Health.down())
                .withDetail("profile", profile.label())
                .withDetail("postgres", state(true, postgres))
                .withDetail("redis", state(redis.configured(), redis.up()))
                .withDetail("rabbitmq", state(broker.configured(), broker.up()))
                .build();
    }

    private static String state(boolean configured, boolean up) {
        if (!configured) {
            return "NOT_CONFIGURED";
        }
        return up ? "UP" : "DOWN";
    }
}
