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
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Every node runs every job. Spring starts them after the web server, and a waiter's grace runs only while that answers. */
@Component
class BackgroundJobs {
    private final JobRunner tasks;
    private final boolean sweepsExpiry;
    private final Sweeps sweeps;
    private final EndingSweep endings;
    private final AdmissionJob admissions;
    private final TurnQueries turns;
    private final EventFeed feed;
    private final BacklogGauges gauges;
    private final Replica replica;
    private final ProjectPurgeJob purge;
    private final Relays relays;

    BackgroundJobs(
            JobRunner tasks,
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
        this.purge = purge;
        this.relays = relays;
        this.replica = replica;
        this.tasks = tasks;
        this.sweepsExpiry = settings.expiry().sweep();
        this.sweeps = sweeps;
        this.endings = endings;
        this.admissions = admissions;
        this.turns = turns;
        this.feed = feed;
        this.gauges = gauges;
    }

    @Scheduled(fixedDelay = 250)
    void expire() {
        if (sweepsExpiry) {
            tasks.run("expiry sweep", sweeps::expireDueHolds);
        }
    }

    @Scheduled(fixedDelay = 1_000)
    void decideForgottenRequests() {
        tasks.run("queue sweep", sweeps::decideForgottenRequests);
    }

    @Scheduled(fixedDelay = 250)
    void settleEndings() {
        tasks.run("ending sweep", endings::run);
    }

    @Scheduled(fixedDelay = 100)
    void admit() {
        tasks.run("usher", admissions::admitAll);
    }

    @Scheduled(fixedDelay = 250)
    void storePresence() {
        tasks.run("presence", turns::flush);
    }

    @Scheduled(fixedDelay = 100)
    void numberEvents() {
        tasks.run("event numbering", feed::numberNewEvents);
    }

    @Scheduled(fixedDelay = 100)
    void backfill() {
        tasks.run("backfill", feed::backfill);
    }

    @Scheduled(fixedDelay = 1_000)
    void refreshGauges() {
        tasks.run("gauges", gauges::refresh);
    }

    @Scheduled(fixedDelay = 5_000)
    void checkReplica() {
        if (replica.configured()) {
            tasks.run("replica check", replica::check);
        }
    }

    @Scheduled(fixedDelay = 100)
    void purge() {
        tasks.run("purge", () -> purge.run(relays.names()));
    }
}
