package io.rewardstock.domain.support;

import io.rewardstock.domain.catalog.StockLimit;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reward.Counters;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.stock.CounterChange;
import io.rewardstock.domain.stock.Preconditions;
import io.rewardstock.domain.stock.Writes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The default profile's transactions over {@link InMemoryRepository}, with the guards that PostgreSQL applies. */
public final class InMemorySales implements LockingStrategy {
    /** Runs as a transaction begins. */
    public Runnable beforeRead = () -> {};

    /** Runs when a batch that holds no lock is about to write, so that other transactions can come first. */
    public Runnable beforeFence = () -> {};

    /** The guards that failed. */
    public final List<String> failed = new ArrayList<>();

    private final InMemoryRepository memory;

    InMemorySales(InMemoryRepository memory) {
        this.memory = memory;
    }

    @Override
    public <T> T run(Attempt attempt, Function<RewardRepository, T> transaction) {
        boolean locks = attempt.needsLock()
                || attempt.lostRaces() > 0
                || attempt.rewardIds().stream()
                        .map(memory.rewards::get)
                        .anyMatch(reward -> reward != null && LockingStrategy.needsLock(reward, memory.pools));

        beforeRead.run();
        memory.begin();
        return transaction.apply(new Transaction(locks));
    }

    private final class Transaction implements RewardRepository {
        private final boolean locks;
        private final Map<UUID, Long> otherWrites = Map.copyOf(memory.otherWrites);
        private final Map<UUID, Reward> rewardsAsRead = new HashMap<>();
        private final Map<Pool, Pool> poolsAsRead = new HashMap<>();

        Transaction(boolean locks) {
            this.locks = locks;
        }

        @Override
        public Optional<Reward> findById(UUID rewardId) {
            rewardsAsRead.put(rewardId, Copies.of(memory.rewards.get(rewardId)));
            return Optional.ofNullable(Copies.of(memory.rewards.get(rewardId)));
        }

        @Override
        public boolean mayLimitBuyers(UUID rewardId) {
            return rewardId.hashCode() % 2 == 0;
        }

        @Override
        public Optional<Pool> findPool(UUID poolId, Collection<Reward> rewards) {
            Pool pool = Copies.of(memory.pools.get(poolId));
            poolsAsRead.put(pool, Copies.of(pool));
            return Optional.of(pool);
        }

        @Override
        public void checkAndWrite(Collection<Reward> read, Writes writes, Duration timeLeft) {
            if (writes.transitions().isEmpty()) {
                return;
            }
            if (locks) {
                read.forEach(reward -> memory.uncommitted.add(() -> memory.rewards.put(reward.id(), reward)));
                poolsAsRead.keySet().forEach(pool -> memory.uncommitted.add(() -> memory.pools.put(pool.id(), pool)));
                return;
            }
            beforeFence.run();
            memory.begin();
            Preconditions preconditions = writes.preconditions();
            for (Reward reward : read) {
                guard("an edit", Objects.equals(otherWrites.get(reward.id()), memory.otherWrites.get(reward.id())));
                addTo(memory.rewards.get(reward.id()), rewardsAsRead.get(reward.id()), reward, preconditions);
            }
            poolsAsRead.forEach((pool, asRead) -> {
                Pool stored = memory.pools.get(pool.id());
                guard("an edit", stored.revision() == asRead.revision());
                add(
                        preconditions.change(StockLimit.Kind.POOL, pool.id(), asRead.counters(), pool.counters()),
                        stored.counters(),
                        stored::count);
            });
            preconditions
                    .purchases()
                    .forEach(
                            (buyer, units) -> guard("a buyer", units.equals(memory.purchases.getOrDefault(buyer, 0L))));
            Map<UUID, Integer> revisions = new HashMap<>(preconditions.revisions());
            writes.transitions()
                    .forEach(step -> revisions.putIfAbsent(step.after().fundingId(), revisionOf(step.before())));
            revisions.forEach((fundingId, revision) ->
                    guard("a funding", revision == revisionOf(memory.reservations.get(fundingId))));
        }

        private void addTo(Reward stored, Reward asRead, Reward decided, Preconditions preconditions) {
            add(
                    preconditions.change(StockLimit.Kind.REWARD, stored.id(), asRead.counters(), decided.counters()),
                    stored.counters(),
                    stored::count);
            for (RewardOption option : decided.options().list()) {
                RewardOption storedOption = stored.options().find(option.id());
                add(
                        preconditions.change(
                                StockLimit.Kind.OPTION,
                                option.id(),
                                asRead.options().find(option.id()).counters(),
                                option.counters()),
                        storedOption.counters(),
                        storedOption::count);
            }
        }

        private void add(CounterChange change, Counters stored, BiConsumer<Long, Long> count) {
            guard("the last units", stored.out() <= change.mostOut());
            guard("units that came back", stored.out() >= change.leastOut());
            memory.uncommitted.add(() -> count.accept(change.held(), change.sold()));
        }
    }

    private static int revisionOf(Reservation reservation) {
        return reservation == null ? 0 : reservation.revision();
    }

    private void guard(String against, boolean holds) {
        if (!holds) {
            failed.add(against);
            throw new LostRaceException(against);
        }
    }
}
