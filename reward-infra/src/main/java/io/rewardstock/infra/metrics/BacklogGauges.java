package io.rewardstock.infra.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.job.Backlog;
import io.rewardstock.domain.query.RewardQueries;
import java.time.Clock;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Gauges that need a query. A job refreshes them, so that a scrape never waits for the database. */
@Component
public class BacklogGauges {
    private final Backlog backlog;
    private final RewardQueries rewards;
    private final Clock clock;
    private volatile double expiryLagSeconds;
    private volatile long waiting;

    BacklogGauges(Backlog backlog, RewardQueries rewards, Clock clock, MeterRegistry registry) {
        this.backlog = backlog;
        this.rewards = rewards;
        this.clock = clock;
        Gauge.builder("reward.expiry.lag", () -> expiryLagSeconds)
                .baseUnit("seconds")
                .description("How long the oldest pending hold is overdue")
                .register(registry);
        Gauge.builder("reward.waiting", () -> waiting)
                .description("Waiters in all rooms; the same on every node")
                .register(registry);
    }

    public void refresh() {
        expiryLagSeconds = backlog.earliestDeadline()
                .map(deadline ->
                        Math.max(0, Duration.between(deadline, clock.instant()).toMillis() / 1_000.0))
                .orElse(0.0);
        waiting = rewards.waitingInAllRooms();
    }
}
