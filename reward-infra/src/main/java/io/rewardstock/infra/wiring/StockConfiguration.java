package io.rewardstock.infra.wiring;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.config.MeterFilter;
import io.rewardstock.domain.execution.PessimisticLocking;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.RewardStockTransactionService;
import io.rewardstock.domain.job.AdmissionJob;
import io.rewardstock.domain.job.Backlog;
import io.rewardstock.domain.job.DataRemoval;
import io.rewardstock.domain.job.EndingSweep;
import io.rewardstock.domain.job.ExpiryGrace;
import io.rewardstock.domain.job.Sweeps;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.CommitListener;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.ProjectRepository;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.queue.BatcherThreads;
import io.rewardstock.domain.queue.OneAtATime;
import io.rewardstock.domain.queue.RedemptionRouter;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.infra.metrics.MicrometerStockMetrics;
import io.rewardstock.infra.postgres.connection.DatabaseMonitor;
import io.rewardstock.infra.postgres.rows.JsonColumns;
import io.rewardstock.infra.postgres.write.OptimisticLocking;
import io.rewardstock.infra.postgres.write.RowLocks;
import io.rewardstock.infra.redis.ClaimRelease;
import io.rewardstock.infra.redis.RedisMonitor;
import io.rewardstock.infra.redis.RedissonStockLock;
import io.rewardstock.infra.redis.RequestPrecheck;
import io.rewardstock.infra.redis.SeatClaims;
import io.rewardstock.infra.redis.SeatGate;
import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Profile;
import io.rewardstock.infra.settings.Settings;
import io.rewardstock.infra.settings.Sizing;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Puts the one path together for the active profile. */
@Configuration(proxyBeanMethods = false)
@EnableScheduling
@EnableConfigurationProperties(Settings.class)
@EntityScan(basePackageClasses = {Reward.class, Pool.class, Project.class, JsonColumns.class})
class StockConfiguration {
    private static final Logger log = LoggerFactory.getLogger(StockConfiguration.class);

    /** As many as a servlet container gives by default. They are not Tomcat's own, so probes and scrapes never queue behind them. */
    private static final int ONE_COMMAND_THREADS = 200;

    private static final int ONE_COMMAND_QUEUE = 10_000;
    private static final int THREADS_FOR_JOINS = 150;

    @Bean
    Profile profile(Environment environment) {
        return Profile.of(environment);
    }

    @Bean
    static MeterFilter profileTag(Environment environment) {
        return MeterFilter.commonTags(Tags.of("profile", Profile.of(environment).label()));
    }

    @Bean
    RewardStockTransactionService transactionService(
            ProjectRepository projects, StockRepository repository, Clock clock) {
        return new RewardStockTransactionService(projects, repository, clock);
    }

    @Bean
    PessimisticLocking pessimisticLocking(
            Profile profile, RowLocks rows, RedissonStockLock redisson, RewardRepository entities) {
        return new PessimisticLocking(
                profile == Profile.REDIS ? redisson : rows.forRequests(), rows.forRequests(), rows.forJobs(), entities);
    }

    @Bean
    RewardStockService stockService(
            Profile profile,
            OptimisticLocking optimistic,
            PessimisticLocking pessimistic,
            RewardStockTransactionService transactions,
            StockRepository repository,
            Database database,
            StockMetrics metrics,
            List<CommitListener> listeners) {
        return new RewardStockService(
                profile == Profile.BATCHED ? optimistic : pessimistic,
                pessimistic,
                transactions,
                repository,
                database,
                metrics,
                listeners);
    }

    @Bean
    @org.springframework.context.annotation.Profile("!one-command")
    BatcherThreads batcherThreads(Settings settings, RewardStockService service) {
        return new BatcherThreads(
                service, settings.batch().maxSize(), settings.batch().queueCapacity(), Sizing.OF_THIS_MACHINE.cores());
    }

    /** A queue and a writer for redemptions, so that ticket scanners do not wait behind a sale. */
    @Bean(defaultCandidate = false)
    @org.springframework.context.annotation.Profile("!one-command")
    BatcherThreads redemptionThreads(Settings settings, RewardStockService service) {
        return batcherThreads(settings, service);
    }

    @Bean(destroyMethod = "shutdownNow", defaultCandidate = false)
    ExecutorService commandThreads() {
        return new ThreadPoolExecutor(
                ONE_COMMAND_THREADS,
                ONE_COMMAND_THREADS,
                0,
                SECONDS,
                new LinkedBlockingQueue<>(ONE_COMMAND_QUEUE),
                task -> new Thread(task, "commands"));
    }

    @Bean
    StockCommands ungated(
            Optional<BatcherThreads> batching,
            @Qualifier("redemptionThreads") Optional<BatcherThreads> redemptions,
            @Qualifier("commandThreads") ExecutorService threads,
            Settings settings,
            RewardStockService service,
            MeterRegistry registry) {
        StockCommands commands =
                batching.isPresent() ? batching.get().batcher() : new OneAtATime(service, threads, THREADS_FOR_JOINS);
        Gauge.builder(
                        "reward.queue.depth",
                        () -> Stream.concat(batching.stream(), redemptions.stream())
                                .mapToInt(each -> each.batcher().depth())
                                .sum())
                .description("Commands and redemptions waiting for a batch")
                .register(registry);
        Gauge.builder("reward.queue.capacity", settings.batch()::queueCapacity)
                .description("The most commands that may wait")
                .register(registry);
        return redemptions.isPresent() ? new RedemptionRouter(redemptions.get().batcher(), commands) : commands;
    }

    @Bean(destroyMethod = "")
    @Primary
    StockCommands stockCommands(
            @Qualifier("ungated") StockCommands ungated,
            Profile profile,
            Settings settings,
            RedisMonitor redis,
            SeatClaims claims,
            RequestPrecheck form,
            ReadExecutor reads,
            RewardQueries rewards,
            ReservationQueries reservations,
            DatabaseMonitor database,
            MicrometerStockMetrics metrics) {
        boolean gate = gateOn(profile, settings, redis);
        log.info("Profile {}, seat gate {}", profile.label(), gate ? "on" : "off");
        return gate ? new SeatGate(ungated, claims, form, reads, rewards, reservations, database, metrics) : ungated;
    }

    @Bean
    ClaimRelease claimRelease(SeatClaims claims, Profile profile, Settings settings, RedisMonitor redis) {
        return new ClaimRelease(claims, gateOn(profile, settings, redis));
    }

    @Bean
    ExpiryGrace expiryGrace(Clock clock) {
        return new ExpiryGrace(clock);
    }

    @Bean
    Sweeps sweeps(Backlog backlog, RewardStockService service, Clock clock, ExpiryGrace grace) {
        return new Sweeps(backlog, service, clock, grace, System::nanoTime);
    }

    @Bean
    EndingSweep endingSweep(EndingSweep.Backlog backlog, RewardStockService service) {
        return new EndingSweep(backlog, service, System::nanoTime);
    }

    @Bean
    DataRemoval removal(DataRemoval.Queries queries, StockCommands stock) {
        return new DataRemoval(queries, stock);
    }

    @Bean
    AdmissionJob admissions(Backlog backlog, RewardStockService service, TurnQueries turns, Clock clock) {
        return new AdmissionJob(backlog, service, turns, clock);
    }

    private static boolean gateOn(Profile profile, Settings settings, RedisMonitor redis) {
        Boolean gate = settings.seats().gate();
        if (Boolean.TRUE.equals(gate) && !redis.configured()) {
            throw new CannotStartException("reward.seats.gate=true needs a Redis; set spring.data.redis.host.");
        }
        return gate == null ? profile != Profile.BATCHED && redis.configured() : gate;
    }
}
