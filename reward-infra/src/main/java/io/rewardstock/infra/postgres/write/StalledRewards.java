package io.rewardstock.infra.postgres.write;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Remembers rewards whose row somebody holds without committing, so that each request need not wait to find that out. */
@Component
class StalledRewards {
    private record Stall(long version, long sinceNanos) {}

    private final JdbcTemplate jdbc;
    private final Map<UUID, Stall> stalls = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(10))
            .<UUID, Stall>build()
            .asMap();

    StalledRewards(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The rewards that are locked right now, after a wait for them ran out. */
    Set<UUID> findAfterWaiting(Set<UUID> rewardIds, Duration waited) {
        Map<UUID, Long> locked = versionsOfLocked(rewardIds);
        long since = System.nanoTime() - waited.toNanos();
        locked.forEach((id, version) ->
                stalls.merge(id, new Stall(version, since), (old, fresh) -> old.version() == version ? old : fresh));
        return locked.keySet();
    }

    /** Those that have been locked, with no commit, for as long as the caller would wait. Usually this costs no query. */
    Set<UUID> among(Set<UUID> rewardIds, Duration wait) {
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
        Map<UUID, Long> locked = new HashMap<>();
        String[] ids = Sql.array(rewardIds);
        jdbc.query(
                """
                select id, version from reward
                where id = any(?::uuid[])
                  and id not in (select id from reward where id = any(?::uuid[]) for share skip locked)""",
                row -> {
                    locked.put(Sql.id(row, "id"), row.getLong("version"));
                },
                ids,
                ids);
        return locked;
    }
}
