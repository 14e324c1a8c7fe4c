package io.rewardstock.domain.support;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.execution.PessimisticLocking;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.RewardStockTransactionService;
import io.rewardstock.domain.port.CommitListener;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.Command;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Supplier;

/** The real service over {@link InMemoryRepository}, with locks and a database whose troubles a test decides. */
public class InMemoryService implements Database, StockMetrics {
    public final InMemoryRepository memory = new InMemoryRepository();
    public final Set<UUID> lockedFromOutside = new HashSet<>();
    public final List<String> locksTaken = new ArrayList<>();
    public final List<String> counted = new ArrayList<>();
    public final List<CommitListener> listeners = new ArrayList<>();
    public Instant now = Instant.parse("2027-01-01T00:00:00Z");
    public Optional<Refusal> outage = Optional.empty();

    /** Runs once the locks are held, and before anything is read. */
    public Runnable underLock = () -> {};

    public final Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);
    private final LockingStrategy locks = new PessimisticLocking(lock("profile"), lock("row"), lock("job"), memory);
    public final RewardStockService service = new RewardStockService(
            locks, locks, new RewardStockTransactionService(memory, memory, clock), memory, this, this, listeners);

    public final InMemorySales sales = new InMemorySales(memory);

    /** The same, as the default profile has it. */
    public final RewardStockService batched = new RewardStockService(
            sales, locks, new RewardStockTransactionService(memory, memory, clock), memory, this, this, listeners);

    private StockLock lock(String name) {
        return new StockLock() {
            @Override
            public <T> T withLock(SortedSet<UUID> rewardIds, Supplier<T> transaction) {
                locksTaken.add(name);
                Set<UUID> busy =
                        rewardIds.stream().filter(lockedFromOutside::contains).collect(toSet());
                if (!busy.isEmpty()) {
                    throw new LockTimeoutException(busy);
                }
                underLock.run();
                memory.begin();
                return transaction.get();
            }
        };
    }

    @Override
    public Optional<Refusal> outage() {
        return outage;
    }

    @Override
    public boolean distant() {
        return false;
    }

    @Override
    public RuntimeException classify(RuntimeException failure) {
        return failure;
    }

    @Override
    public void answered(Command<?> command, Outcome<?> outcome) {
        counted.add("answered");
    }

    @Override
    public void lockWaited(long nanos) {
        counted.add("lock wait");
    }

    @Override
    public void batchDecided(int size) {
        counted.add("batch of " + size);
    }

    @Override
    public void fenceRetried() {
        counted.add("retry");
    }

    @Override
    public void batchSplit(int size, RuntimeException cause) {
        counted.add("split");
    }

    @Override
    public void commandFailed(Command<?> command, RuntimeException cause) {
        counted.add("failed: " + cause.getMessage());
    }
}
