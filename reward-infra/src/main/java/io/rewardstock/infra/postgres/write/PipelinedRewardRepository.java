package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.reward.Counters;
import io.rewardstock.domain.reward.Options;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Preconditions;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.infra.postgres.connection.DatabaseClock;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The rewards and pools of one of {@link OptimisticLocking}'s transactions. Its queries travel with the rest of the batch's. */
final class PipelinedRewardRepository implements RewardRepository {
    /** A reward that was read with no lock turns out to need it. */
    static final class LockNeededException extends RuntimeException {
        LockNeededException() {
            super(null, null, false, false);
        }
    }

    private final JdbcTemplate jdbc;
    private final DatabaseClock clock;
    private final Pipeline pipeline;
    private final Set<UUID> rewardIds;
    private final RewardHints hints;
    private final LongConsumer lockWaited;
    private final boolean locked;
    private final Set<UUID> mayLimitBuyers = new HashSet<>();
    private final RewardRows rows;
    private final Supplier<Map<UUID, RewardRows.Read>> askedRewards;
    private @Nullable Supplier<Map<UUID, Counters>> askedOptions;
    private @Nullable Supplier<Map<UUID, Pool>> askedPools;
    private @Nullable StockAsRead read;

    PipelinedRewardRepository(
            JdbcTemplate jdbc, DatabaseClock clock, LockingStrategy.Attempt attempt, boolean lock, RewardHints hints) {
        this.clock = clock;
        this.jdbc = jdbc;
        this.pipeline = Pipeline.next(jdbc);
        this.rewardIds = attempt.rewardIds();
        this.hints = hints;
        this.lockWaited = attempt.lockWaited();
        RewardHints.Hint needed = RewardHints.Hint.PLAIN;
        for (UUID id : rewardIds) {
            RewardHints.Hint hint = hints.of(id);
            needed = needed.or(hint);
            if (hint.purchaseLimit()) {
                mayLimitBuyers.add(id);
            }
        }
        locked = lock || needed.lock();
        if (!locked) {
            // With a snapshot for each statement, a resend could miss its reservation and yet be counted against its
            // limit.
            pipeline.add("set transaction isolation level repeatable read");
        }
        // Seeing how short the arrays are, PostgreSQL would plan each statement anew, which takes longer than running
        // it.
        pipeline.set("plan_cache_mode = force_generic_plan");
        rows = new RewardRows(pipeline, rewardIds, locked, attempt.maxOptions());
        askedRewards = rows.askForRewards();
        askedPools = needed.pools() ? rows.askForPools() : null;
        if (locked) {
            pipeline.time(lockWaited);
        }
        askedOptions = needed.options() ? rows.askForOptions() : null;
    }

    @Override
    public boolean mayLimitBuyers(UUID rewardId) {
        return mayLimitBuyers.contains(rewardId);
    }

    @Override
    public Optional<Reward> findById(UUID rewardId) {
        Map<UUID, RewardRows.Read> found;
        if (rewardIds.contains(rewardId)) {
            found = read().rewards();
        } else {
            RewardRows other = new RewardRows(pipeline, Set.of(rewardId), false, Options.MAX);
            Supplier<Map<UUID, RewardRows.Read>> asked = other.askForRewards();
            other.askForOptions();
            found = asked.get();
        }
        return Optional.ofNullable(found.get(rewardId)).map(RewardRows.Read::reward);
    }

    @Override
    public Optional<Pool> findPool(UUID poolId, Collection<Reward> rewards) {
        return Optional.ofNullable(read().pools().get(poolId));
    }

    /**
     * A batch that writes nothing needs no check, since its answers were true when it read. But its snapshot does not show an earlier
     * attempt whose commit is under way, so it waits for any writer. And a stored reservation may not have reached the standby, which
     * the commit of a lock waits for.
     */
    @Override
    public void checkAndWrite(Collection<Reward> rewards, Writes writes, Duration timeLeft) {
        if (!writes.edits().isEmpty() || !writes.erasures().isEmpty()) {
            throw new IllegalStateException(
                    "A command that edits a reward or erases a person must say that it edits terms");
        }
        Preconditions preconditions = writes.preconditions();
        if (writes.transitions().isEmpty()
                && !preconditions.restOnAReservation()
                && read().rewards().values().stream().noneMatch(RewardRows.Read::hasWriter)) {
            return;
        }
        if (!locked) {
            pipeline.commitAndBegin();
            read().lockAndCheck(pipeline, preconditions);
            pipeline.requireWithin(timeLeft, clock);
            pipeline.time(lockWaited);
            new PurchaseCountTable(jdbc).check(preconditions.purchases());
            new ReservationTable(jdbc).check(preconditions.revisions());
        }
        read().writeChanges(pipeline, preconditions);
        // The remaining writes join with tables that a rush can fill in seconds, where a plan made for an empty one
        // would scan it all.
        pipeline.set("plan_cache_mode = auto");
    }

    private StockAsRead read() {
        if (read == null) {
            Map<UUID, RewardRows.Read> rewards = askedRewards.get();
            for (RewardRows.Read each : rewards.values()) {
                if (askedPools == null && each.reward().usesPools()) {
                    askedPools = rows.askForPools();
                }
                if (askedOptions == null && each.reward().options().count() > 0) {
                    askedOptions = rows.askForOptions();
                }
            }
            Map<UUID, Pool> pools = askedPools == null ? Map.of() : askedPools.get();
            boolean lockNeeded = false;
            for (RewardRows.Read each : rewards.values()) {
                lockNeeded |= hints.note(each.reward(), pools).lock();
            }
            if (lockNeeded && !locked) {
                throw new LockNeededException();
            }
            read = new StockAsRead(rewards, askedOptions == null ? Map.of() : askedOptions.get(), pools);
        }
        return read;
    }
}
