package io.rewardstock.infra.postgres.write;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Remembers rewards whose row, or whose pool's, somebody holds without committing, so that each request need not wait to find that out. */
@Component
class StalledRewards {
    private record Stall(long version, long sinceNanos) {}

    private static final String LOCKED = """
        with wanted as (select id, version, project_id, uses_pools from reward where id = any(?::uuid[])),
        drawn as (select reward_id, pool_id from draw where reward_id = any(array(select id from wanted where uses_pools)))
        select id, %s as version from wanted
        where id not in (select id from reward where id = any(array(select id from wanted)) for share skip locked)
           or id in (select reward_id from drawn where pool_id not in (
                         select id from pool where id = any(array(select pool_id from drawn)) for share skip locked))""".formatted(Sql.stockVersion("wanted"));

    private final JdbcTemplate jdbc;
    private final Database database;
    private final Map<UUID, Stall> stalls = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(10))
            .<UUID, Stall>build()
            .asMap();

    StalledRewards(JdbcTemplate jdbc, Database database) {
        this.jdbc = jdbc;
        this.database = database;
    }

    /** Runs a transaction that locks these rewards. A {@link LockTimeoutException} names those that did not come free. */
    <T> T unlessStalled(Set<UUID> rewardIds, Duration wait, Supplier<T> transaction) {
        Set<UUID> stillStalled = among(rewardIds, wait);
        if (!stillStalled.isEmpty()) {
            throw new LockTimeoutException(stillStalled);
        }
        try {
            return transaction.get();
        } catch (RuntimeException thrown) {
            RuntimeException failure = database.classify(thrown);
            throw failure instanceof LockTimeoutException timeout
                            && timeout.busyRewardIds().isEmpty()
                    ? new LockTimeoutException(findAfterWaiting(rewardIds, wait))
                    : failure;
        }
    }

    /** The rewards that are locked right now, after a wait for them ran out. */
    private Set<UUID> findAfterWaiting(Set<UUID> rewardIds, Duration waited) {
        Map<UUID, Long> locked = versionsOfLocked(rewardIds);
        long since = System.nanoTime() - waited.toNanos();
        locked.forEach((id, version) ->
                stalls.merge(id, new Stall(version, since), (old, fresh) -> old.version() == version ? old : fresh));
        return locked.keySet();
    }

    /** Those that have been locked, with no commit, for as long as the caller would wait. Usually this costs no query. */
    private Set<UUID> among(Set<UUID> rewardIds, Duration wait) {
        List<UUID> suspects = stalls.isEmpty()
                ? List.of()
                : rewardIds.stream().filter(stalls::containsKey).toList();
        if (suspects.isEmpty()) {
            return Set.of();
        }
        Map<UUID, Long> locked = versionsOfLocked(suspects);
        Set<UUID> stalled = new HashSet<>();
        for (UUID id : suspects) {
            Stall stall = stalls.get(id);
            if (stall == null || !Objects.equals(locked.get(id), stall.version())) {
                stalls.remove(id);
            } else if (System.nanoTime() - stall.sinceNanos() >= wait.toNanos()) {
                stalled.add(id);
            }
        }
        return stalled;
    }

    private Map<UUID, Long> versionsOfLocked(Collection<UUID> rewardIds) {
        return Sql.map(
                jdbc, LOCKED, (row, n) -> Map.entry(Sql.id(row, "id"), row.getLong("version")), Sql.ids(rewardIds));
    }
}
