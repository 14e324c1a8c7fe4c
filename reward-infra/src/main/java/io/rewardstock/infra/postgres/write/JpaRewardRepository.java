package io.rewardstock.infra.postgres.write;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.ProjectRepository;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.infra.postgres.connection.DatabaseClock;
import io.rewardstock.infra.postgres.rows.Sql;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class JpaRewardRepository implements RewardRepository, ProjectRepository {
    private final EntityManager entities;
    private final JdbcTemplate jdbc;
    private final Database database;
    private final DatabaseClock clock;
    private final RewardCounters counters;

    /** Pools whose row did not come free. They are not waited for again until they have, since every batch would wait. */
    private final Map<UUID, Boolean> stalledPools = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .<UUID, Boolean>build()
            .asMap();

    JpaRewardRepository(EntityManager entities, JdbcTemplate jdbc, Database database, DatabaseClock clock) {
        this.clock = clock;
        this.database = database;
        this.entities = entities;
        this.jdbc = jdbc;
        this.counters = new RewardCounters(entities, jdbc);
    }

    @Override
    public Optional<Reward> findById(UUID rewardId) {
        return Optional.ofNullable(entities.find(Reward.class, rewardId));
    }

    /** A pool has no fence in JPA, so it is always locked. */
    @Override
    public Optional<Pool> findPool(UUID poolId, Collection<Reward> read) {
        lockFirst(read);
        try {
            if (stalledPools.containsKey(poolId)) {
                jdbc.queryForList("select id from pool where id = ? for no key update nowait", poolId);
                stalledPools.remove(poolId);
            }
            return Optional.ofNullable(entities.find(Pool.class, poolId, LockModeType.PESSIMISTIC_WRITE));
        } catch (RuntimeException thrown) {
            RuntimeException failure = database.classify(thrown);
            if (failure instanceof LockTimeoutException) {
                stalledPools.putIfAbsent(poolId, true);
            }
            throw failure;
        }
    }

    @Override
    public Optional<Project> lockProject(UUID projectId, Collection<Reward> read) {
        lockFirst(read);
        return Optional.ofNullable(entities.find(Project.class, projectId, LockModeType.PESSIMISTIC_WRITE));
    }

    @Override
    public void checkAndWrite(Collection<Reward> read, Writes writes, Duration timeLeft) {
        Writes.Created created = writes.created();
        Map<Reward, Long> unlocked = new HashMap<>();
        List<Reward> locked = new ArrayList<>();
        for (Reward reward : read) {
            if (entities.getLockMode(reward) == LockModeType.PESSIMISTIC_WRITE) {
                locked.add(reward);
            } else {
                unlocked.put(reward, reward.version());
            }
        }
        // Rows that are not locked yet must be written in lock order. One reward with no options is a single row, so it
        // is safe.
        boolean alone = read.size() == 1 && read.iterator().next().options().count() == 0;
        counters.write(alone ? read : locked).forEach(unlocked::remove);
        // A project's ending is written before any reward that carries it is inserted.
        created.projects().forEach(entities::persist);
        created.pools().forEach(entities::persist);
        if (!created.rewards().isEmpty()) {
            entities.flush();
        }
        created.rewards().forEach(entities::persist);
        entities.flush();
        // The flush checked the versions of the rewards that it wrote. The others are checked here, because a refusal
        // writes nothing but may rest on reads from before and after another transaction's commit.
        unlocked.entrySet().removeIf(entry -> entry.getKey().version() != entry.getValue());
        if (!unlocked.isEmpty()) {
            // A refusal must not overtake an earlier attempt whose commit is under way. A repeat takes a lock, whose
            // commit waits for the standby.
            Pipeline.next(jdbc)
                    .add(
                            Pipeline.counted(
                                    "select from unnest(?::uuid[], ?::bigint[]) seen (id, version) join reward using (id, version) "
                                            + (writes.preconditions().restOnAReservation()
                                                    ? "order by id for no key update of reward"
                                                    : "where not " + RewardRows.HAS_WRITER)),
                            Sql.ids(unlocked.keySet(), Reward::id),
                            Sql.column(unlocked.keySet(), Reward::version),
                            unlocked.size());
        }
        if (locked.size() < read.size() && !writes.transitions().isEmpty()) {
            Pipeline.next(jdbc).requireWithin(timeLeft, clock);
        }
    }

    /** Under Redisson's lock the rewards were read without their row locks, which come before any pool's or project's. */
    private void lockFirst(Collection<Reward> read) {
        read.stream()
                .filter(reward -> entities.getLockMode(reward) != LockModeType.PESSIMISTIC_WRITE)
                .forEach(reward -> entities.lock(reward, LockModeType.PESSIMISTIC_WRITE));
    }
}
