package io.rewardstock.infra.metrics;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.health.LogThrottle;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class MicrometerStockMetrics implements StockMetrics {
    private static final Logger log = LoggerFactory.getLogger(MicrometerStockMetrics.class);
    private static final String OK = "OK";

    private record Series(Class<?> command, String outcome) {}

    private final MeterRegistry registry;
    private final Map<Series, Counter> commands = new ConcurrentHashMap<>();
    private final Timer lockWait;
    private final DistributionSummary batchSize;
    private final Counter fenceRetries;
    private final Counter batchSplits;
    private final LogThrottle splitLines = new LogThrottle();
    private final LogThrottle failureLines = new LogThrottle();

    public MicrometerStockMetrics(MeterRegistry registry) {
        this.registry = registry;
        lockWait = Timer.builder("reward.lock.wait")
                .description("Time from asking for the rewards' locks to having them")
                .serviceLevelObjectives(LongStream.of(1, 5, 25, 100, 250, 500, 1_000, 2_500, 5_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        batchSize = DistributionSummary.builder("reward.batch.size")
                .description("Commands a transaction")
                .register(registry);
        fenceRetries = Counter.builder("reward.fence.retries")
                .description("Transactions decided again after a lost race")
                .register(registry);
        batchSplits = Counter.builder("reward.batch.splits")
                .description("Batches that failed and were halved")
                .register(registry);
        // Present from the start, so that a rate over the first scrapes counts the first requests.
        counter(new Series(Reserve.class, OK));
        registry.counter("reward.seat.gate", "outcome", OK);
    }

    @Override
    public void answered(Command<?> command, Outcome<?> outcome) {
        counter(new Series(
                        command.kind(),
                        outcome.either(value -> OK, refusal -> refusal.code().name())))
                .increment();
    }

    @Override
    public void lockWaited(long nanos) {
        lockWait.record(nanos, NANOSECONDS);
    }

    @Override
    public void batchDecided(int size) {
        batchSize.record(size);
    }

    @Override
    public void fenceRetried() {
        fenceRetries.increment();
    }

    @Override
    public void batchSplit(int size, RuntimeException cause) {
        batchSplits.increment();
        if (splitLines.due()) {
            log.warn("A batch of {} commands failed and is being halved: {}", size, Availability.describe(cause));
        }
    }

    @Override
    public void commandFailed(Command<?> command, RuntimeException cause) {
        if (failureLines.due()) {
            Needs needs = command.needs();
            log.error(
                    "{} could not be written, for funding {} and reward {}",
                    command.kind().getSimpleName(),
                    needs.reservations(),
                    needs.rewards(),
                    cause);
        }
    }

    public long batchSplits() {
        return (long) batchSplits.count();
    }

    public void gated(String outcome) {
        registry.counter("reward.seat.gate", "outcome", outcome).increment();
    }

    private Counter counter(Series series) {
        return commands.computeIfAbsent(
                series,
                key -> Counter.builder("reward.commands")
                        .description("Commands answered")
                        .tag(
                                "command",
                                key.command()
                                        .getSimpleName()
                                        .replaceAll("(?<=.)(?=[A-Z])", "_")
                                        .toLowerCase(Locale.ROOT))
                        .tag("outcome", key.outcome())
                        .register(registry));
    }
}
