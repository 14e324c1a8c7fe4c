package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.reward.Reward;
import io.rewardstock.infra.postgres.rows.Sql;
import jakarta.persistence.EntityManager;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.hibernate.engine.spi.EntityEntry;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.persister.entity.EntityPersister;
import org.springframework.jdbc.core.JdbcTemplate;

/** Writes in one statement the rewards that were only sold from. Hibernate would send each one's whole row in a statement of its own. */
final class RewardCounters {
    private static final Set<String> FIELDS = Set.of("held", "sold", "touches");

    private static final String UPDATE = Pipeline.counted("""
            update reward r
            set held = s.held, sold = s.sold, version = r.version + 1
            from unnest(?::uuid[], ?::bigint[], ?::bigint[], ?::bigint[]) s (id, version, held, sold)
            where r.id = s.id and r.version = s.version returning 1""");

    private final EntityManager entities;
    private final JdbcTemplate jdbc;

    RewardCounters(EntityManager entities, JdbcTemplate jdbc) {
        this.entities = entities;
        this.jdbc = jdbc;
    }

    /** Several rows must be locked already, since the statement takes them in no set order. A reward with any other change is left to the flush. Answers those that it took. */
    List<Reward> write(Collection<Reward> locked) {
        SessionImplementor session = entities.unwrap(SessionImplementor.class);
        List<Reward> counted =
                locked.stream().filter(reward -> onlyCounted(reward, session)).toList();
        if (counted.isEmpty()) {
            return counted;
        }
        Pipeline.next(jdbc)
                .add(
                        UPDATE,
                        Sql.ids(counted, Reward::id),
                        Sql.longs(counted, Reward::version),
                        Sql.longs(counted, reward -> reward.counters().held()),
                        Sql.longs(counted, reward -> reward.counters().sold()),
                        counted.size());
        counted.forEach(reward -> session.setReadOnly(reward, true));
        return counted;
    }

    /** Hibernate's own dirty check says what changed, so a new field of the reward cannot be missed. */
    private static boolean onlyCounted(Reward reward, SessionImplementor session) {
        EntityEntry entry = session.getPersistenceContextInternal().getEntry(reward);
        EntityPersister persister = entry.getPersister();
        int[] dirty = persister.findDirty(persister.getValues(reward), entry.getLoadedState(), reward, session);
        return dirty != null
                && Arrays.stream(dirty)
                        .allMatch(field -> FIELDS.contains(persister.getPropertyNames()[field]));
    }
}
