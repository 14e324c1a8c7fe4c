package io.rewardstock.infra.wiring;

import io.rewardstock.domain.execution.Database;
import io.rewardstock.domain.job.Sweeps;
import io.rewardstock.domain.job.Usher;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Turns;
import io.rewardstock.infra.health.Repeater;
import io.rewardstock.infra.metrics.BacklogGauges;
import io.rewardstock.infra.settings.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Every node runs every job. They start after the web server, since a waiter's grace runs only while the service answers. */
@Component
class BackgroundJobs implements SmartLifecycle {
    private record Job(String name, long pauseMillis, Runnable task) {}

    private final Database database;
    private final List<Job> jobs = new ArrayList<>();
    private List<Repeater> running = List.of();

    BackgroundJobs(
            Settings settings,
            Database database,
            Sweeps sweeps,
            Usher usher,
            Turns turns,
            EventFeed feed,
            BacklogGauges gauges) {
        this.database = database;
        if (settings.expiry().sweep()) {
            jobs.add(new Job("expiry sweep", 250, sweeps::expireDueHolds));
        }
        jobs.add(new Job("queue sweep", 1_000, sweeps::decideForgottenRequests));
        jobs.add(new Job("usher", 100, usher::admitAll));
        jobs.add(new Job("presence", 250, turns::flush));
        jobs.add(new Job("event numbering", 100, feed::numberNewEvents));
        jobs.add(new Job("gauges", 1_000, gauges::refresh));
    }

    @Override
    public void start() {
        running = jobs.stream()
                .map(job -> new Repeater(job.name(), Duration.ofMillis(job.pauseMillis()), () -> {
                    if (database.outage().isEmpty()) {
                        job.task().run();
                    }
                }))
                .toList();
    }

    @Override
    public void stop() {
        running.forEach(Repeater::close);
        running = List.of();
    }

    @Override
    public boolean isRunning() {
        return !running.isEmpty();
    }
}
