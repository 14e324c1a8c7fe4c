package io.rewardstock.infra.wiring;

import io.rewardstock.domain.job.AdmissionJob;
import io.rewardstock.domain.job.EndingSweep;
import io.rewardstock.domain.job.Sweeps;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.infra.health.JobRunner;
import io.rewardstock.infra.metrics.BacklogGauges;
import io.rewardstock.infra.postgres.connection.Replica;
import io.rewardstock.infra.postgres.project.ProjectPurgeJob;
import io.rewardstock.infra.relay.Relays;
import io.rewardstock.infra.settings.Settings;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.SchedulingConfigurer;

/** Every node runs every job. Spring starts them after the web server, and a waiter's grace runs only while that answers. */
@Configuration(proxyBeanMethods = false)
class BackgroundJobs {
    private record Job(String name, int pauseMillis, boolean enabled, Runnable work) {}

    @Bean
    SchedulingConfigurer jobs(
            JobRunner runner,
            Settings settings,
            Sweeps sweeps,
            EndingSweep endings,
            AdmissionJob admissions,
            TurnQueries turns,
            EventFeed feed,
            BacklogGauges gauges,
            Replica replica,
            ProjectPurgeJob purge,
            Relays relays) {
        return registrar -> Stream.of(
                        new Job("expiry sweep", 250, settings.expiry().sweep(), sweeps::expireDueHolds),
                        new Job("queue sweep", 1_000, true, sweeps::decideForgottenRequests),
                        new Job("ending sweep", 250, true, endings::run),
                        new Job("usher", 100, true, admissions::admitAll),
                        new Job("presence", 250, true, turns::flush),
                        new Job("event numbering", 100, true, feed::numberNewEvents),
                        new Job("gauges", 1_000, true, gauges::refresh),
                        new Job("replica check", 5_000, replica.configured(), replica::check),
                        new Job("purge", 100, true, () -> purge.run(relays.names())))
                .filter(Job::enabled)
                .forEach(job -> registrar.addFixedDelayTask(
                        () -> runner.run(job.name(), job.work()), Duration.ofMillis(job.pauseMillis())));
    }
}
