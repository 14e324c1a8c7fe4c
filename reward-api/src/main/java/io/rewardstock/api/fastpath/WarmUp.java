package io.rewardstock.api.fastpath;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.rewardstock.api.access.Keys;
import io.rewardstock.api.http.BodyFilter;
import io.rewardstock.api.waitingroom.WaitingRoomCalls;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.queue.BatcherThreads;
import io.rewardstock.domain.queue.OneAtATime;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.metrics.MicrometerStockMetrics;
import io.rewardstock.infra.postgres.write.WarmUpDatabase;
import io.rewardstock.infra.settings.Profile;
import io.rewardstock.infra.settings.Settings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.RuntimeMXBean;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.apache.catalina.LifecycleException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/**
 * Sends load through the reserve path before the port opens, so that the JIT has compiled it when real load comes. It
 * uses the same classes with its own server, meters and {@link WarmUpDatabase}.
 */
@Component
class WarmUp implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);

    private static final long LONGEST_MILLIS = 20_000;

    private final Settings settings;
    private final Profile profile;
    private final ObjectProvider<WarmUpDatabase> databases;
    private final BodyFilter bodies;
    private final FastPathFilter fastPath;
    private final ReadExecutor reads;
    private final TurnQueries turns;
    private final Keys keys;
    private long requests;

    WarmUp(
            Settings settings,
            Profile profile,
            ObjectProvider<WarmUpDatabase> databases,
            BodyFilter bodies,
            FastPathFilter fastPath,
            ReadExecutor reads,
            TurnQueries turns,
            Keys keys) {
        this.keys = keys;
        this.settings = settings;
        this.profile = profile;
        this.databases = databases;
        this.bodies = bodies;
        this.fastPath = fastPath;
        this.reads = reads;
        this.turns = turns;
    }

    @Override
    public void afterSingletonsInstantiated() {
        if (!settings.warmUp().enabled()) {
            return;
        }
        Duration length = requireNonNullElse(settings.warmUp().length(), defaultLength());
        long endsAtNanos = System.nanoTime() + length.toNanos();
        MeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        try (WarmUpDatabase database = databases.getObject()) {
            RewardStockService service = database.open(new MicrometerStockMetrics(meters));
            try (BatcherThreads threads =
                    new BatcherThreads(service, settings.batch().maxSize(), WarmUpLoad.SIZE * 4, 1)) {
                StockCommands stock = profile == Profile.BATCHED
                        ? threads.batcher()
                        : new OneAtATime(service, Runnable::run, WarmUpLoad.SIZE);
                requests = play(stock, meters, endsAtNanos);
                log.info("Warmed up with {} requests in {} ms", requests, length.toMillis());
            }
        } catch (IOException | SQLException | LifecycleException | RuntimeException failure) {
            log.warn(
                    "The warm-up was cut short, so the first requests will be slower: {}",
                    Availability.describe(failure));
        } finally {
            meters.close();
        }
    }

    /**
     * A machine that starts slowly also compiles slowly, so the length follows the start-up time. A JVM with a class
     * archive starts sooner, and spends the time that it saved here.
     */
    private static Duration defaultLength() {
        RuntimeMXBean jvm = ManagementFactory.getRuntimeMXBean();
        boolean archived =
                jvm.getInputArguments().stream().anyMatch(option -> option.startsWith("-XX:SharedArchiveFile"));
        return Duration.ofMillis(Math.min(LONGEST_MILLIS, (long) (jvm.getUptime() * (archived ? 0.9 : 0.35))));
    }

    private long play(StockCommands stock, MeterRegistry meters, long endsAtNanos)
            throws IOException, LifecycleException {
        FastPathController controller = new FastPathController(stock, new WaitingRoomCalls(stock, reads, turns));
        try (WarmUpServer server = new WarmUpServer(List.of(bodies, fastPath.before(controller, meters)));
                WarmUpLoad crowd = new WarmUpLoad(stock, server.port(), keys.ownToken())) {
            return crowd.runUntil(endsAtNanos);
        }
    }

    /** 0 when the warm-up was off or cut short. */
    long requests() {
        return requests;
    }
}
