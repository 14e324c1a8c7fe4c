package io.rewardstock.infra.wiring;

import io.rewardstock.infra.health.JobRunner;
import io.rewardstock.infra.metrics.BacklogGauges;
import io.rewardstock.infra.metrics.MicrometerStockMetrics;
import io.rewardstock.infra.postgres.connection.DatabaseMonitor;
import io.rewardstock.infra.postgres.connection.Replica;
import io.rewardstock.infra.rabbitmq.RabbitStatus;
import io.rewardstock.infra.redis.RedisMonitor;
import io.rewardstock.infra.settings.Profile;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** UP while reserving works. It reports what the monitors last saw, so it answers at once under any load. */
@Component
class ReservingHealthIndicator implements HealthIndicator {
    private final Profile profile;
    private final DatabaseMonitor database;
    private final RedisMonitor redis;
    private final RabbitStatus broker;
    private final Replica replica;
    private final JobRunner tasks;
    private final BacklogGauges gauges;
    private final MicrometerStockMetrics metrics;

    ReservingHealthIndicator(
            Profile profile,
            DatabaseMonitor database,
            RedisMonitor redis,
            RabbitStatus broker,
            JobRunner tasks,
            BacklogGauges gauges,
            MicrometerStockMetrics metrics,
            Replica replica) {
        this.replica = replica;
        this.profile = profile;
        this.database = database;
        this.redis = redis;
        this.broker = broker;
        this.tasks = tasks;
        this.gauges = gauges;
        this.metrics = metrics;
    }

    @Override
    public Health health() {
        boolean postgres = database.outage().isEmpty() && database.writable();
        boolean waiting = postgres && database.waitsForStandby();
        return (postgres && !waiting && (profile != Profile.REDIS || redis.up()) ? Health.up() : Health.down())
                .withDetail("profile", profile.label())
                .withDetail("postgres", waiting ? "WAITING_FOR_STANDBY" : state(true, postgres))
                .withDetail("redis", state(redis.configured(), redis.up()))
                .withDetail("rabbitmq", state(broker.configured(), broker.up()))
                .withDetail("readReplica", state(replica.configured(), replica.up()))
                .withDetail("failingTasks", tasks.failing())
                .withDetail("feed", gauges.feedFrozen() ? "FROZEN" : "UP")
                .withDetail("batchSplits", metrics.batchSplits())
                .build();
    }

    private static String state(boolean configured, boolean up) {
        if (!configured) {
            return "NOT_CONFIGURED";
        }
        return up ? "UP" : "DOWN";
    }
}
