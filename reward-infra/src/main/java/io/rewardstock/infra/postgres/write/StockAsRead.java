package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.StockLimit;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.reward.Counters;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.CounterChange;
import io.rewardstock.domain.stock.Preconditions;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** Remembers the counters that a batch of sales has read, so that its changes can be written as differences. */
final class StockAsRead {
    private final Map<UUID, RewardRows.Read> rewards;
    private final Map<UUID, Counters> optionCounters;
    private final Map<UUID, Pool> pools;
    private final Map<Pool, Counters> poolCounters = new HashMap<>();

    StockAsRead(Map<UUID, RewardRows.Read> rewards, Map<UUID, Counters> optionCounters, Map<UUID, Pool> pools) {
        this.rewards = rewards;
        this.optionCounters = optionCounters;
        this.pools = pools;
        pools.values().forEach(pool -> poolCounters.put(pool, pool.counters()));
    }

    Map<UUID, RewardRows.Read> rewards() {
        return rewards;
    }

    Map<UUID, Pool> pools() {
        return pools;
    }

    /** Takes the locks that a locked read would have taken, in the same order. */
    void lockAndCheck(Pipeline pipeline, Preconditions preconditions) {
        CounterTable.REWARD.lockAndCheck(
                pipeline,
                rewards.values().stream()
                        .map(read -> new CounterTable.Guarded(change(read, preconditions), read.guard()))
                        .toList());
        CounterTable.POOL.lockAndCheck(
                pipeline,
                pools.values().stream()
                        .map(pool -> new CounterTable.Guarded(change(pool, preconditions), pool.revision()))
                        .toList());
        CounterTable.OPTION.lockAndCheck(
                pipeline,
                optionChanges(preconditions)
                        .filter(change -> change.moves() || preconditions.restOn(StockLimit.Kind.OPTION, change.id()))
                        .map(change -> new CounterTable.Guarded(change, 0))
                        .toList());
    }

    /** A reward's version rises with any step of its reservations, since the {@code redis} profile's fence relies on that. */
    void writeChanges(Pipeline pipeline, Preconditions preconditions) {
        List<RewardRows.Read> changed = rewards.values().stream()
                .filter(read -> read.reward().touches() > 0
                        || !read.room().equals(read.reward().room()))
                .toList();
        CounterTable.REWARD.add(
                pipeline,
                changed.stream().map(read -> change(read, preconditions)).toList());
        CounterTable.POOL.add(
                pipeline,
                pools.values().stream()
                        .map(pool -> change(pool, preconditions))
                        .filter(CounterChange::moves)
                        .toList());
        CounterTable.OPTION.add(
                pipeline,
                optionChanges(preconditions).filter(CounterChange::moves).toList());
        writeSeatsAndRooms(
                pipeline,
                changed.stream()
                        .filter(read -> !read.room().equals(read.reward().room())
                                || !Objects.equals(read.hall(), read.reward().hall()))
                        .map(RewardRows.Read::reward)
                        .toList());
    }

    /** These rewards have been locked since they were read. */
    private static void writeSeatsAndRooms(Pipeline pipeline, List<Reward> changed) {
        if (!changed.isEmpty()) {
            pipeline.add(
                    """
                    update reward r set taken_seats = s.taken_seats, waiting = s.waiting, active = s.active, next_place = s.next_place
                    from unnest(?::uuid[], ?::bytea[], ?::integer[], ?::integer[], ?::bigint[]) s (id, taken_seats, waiting, active, next_place)
                    where r.id = s.id""",
                    Sql.ids(changed, Reward::id),
                    changed.stream()
                            .map(Reward::hall)
                            .map(hall -> hall == null ? null : hall.takenSeats())
                            .toArray(byte[][]::new),
                    Sql.integers(changed, reward -> reward.room().waiting()),
                    Sql.integers(changed, reward -> reward.room().active()),
                    Sql.longs(changed, reward -> reward.room().nextPlace()));
        }
    }

    private static CounterChange change(RewardRows.Read read, Preconditions preconditions) {
        return preconditions.change(
                StockLimit.Kind.REWARD,
                read.reward().id(),
                read.counters(),
                read.reward().counters());
    }

    private CounterChange change(Pool pool, Preconditions preconditions) {
        return preconditions.change(
                StockLimit.Kind.POOL, pool.id(), requireNonNull(poolCounters.get(pool)), pool.counters());
    }

    private Stream<CounterChange> optionChanges(Preconditions preconditions) {
        return optionCounters.isEmpty()
                ? Stream.empty()
                : rewards.values().stream()
                        .flatMap(read -> read.reward().options().list().stream())
                        .map(option -> preconditions.change(
                                StockLimit.Kind.OPTION,
                                option.id(),
                                requireNonNull(optionCounters.get(option.id())),
                                option.counters()));
    }
}
