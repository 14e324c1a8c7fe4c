package io.rewardstock.infra.postgres.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.infra.postgres.rows.SeatPlans;
import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.hibernate.jpa.HibernateHints;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads rewards with no lock, as the same objects that commands decide on, so that reads need no rules of their own. */
@Component
public class CatalogReader {
    private final TransactionTemplate transactions;
    private final EntityManager entities;
    private final JdbcTemplate jdbc;
    private final SeatPlans plans;

    CatalogReader(TransactionTemplate transactions, EntityManager entities, JdbcTemplate jdbc, SeatPlans plans) {
        this.transactions = transactions;
        this.entities = entities;
        this.jdbc = jdbc;
        this.plans = plans;
    }

    /** From one snapshot. */
    public Catalog read(ProjectScope scope, List<UUID> rewardIds) {
        return requireNonNull(transactions.execute(status -> {
            jdbc.execute("set transaction isolation level repeatable read, read only");
            Map<UUID, Reward> found = find(Reward.class, scope, rewardIds, Reward::id);
            // Options load lazily, which they can only inside the transaction.
            found.values().forEach(reward -> reward.options().list());
            Set<UUID> poolIds = found.values().stream()
                    .flatMap(reward -> reward.poolIds().stream())
                    .collect(toSet());
            Catalog catalog = new Catalog(rewardIds, found, plans);
            catalog.loadPools(poolIds, find(Pool.class, scope, poolIds, Pool::id));
            return catalog;
        }));
    }

    private <T> Map<UUID, T> find(Class<T> type, ProjectScope scope, Collection<UUID> ids, Function<T, UUID> id) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        TypedQuery<T> query = entities.createQuery(
                        "select e from " + type.getSimpleName() + " e where e.id in :ids"
                                + (scope.bound() ? " and e.projectId in :projects" : ""),
                        type)
                .setParameter("ids", ids)
                .setHint(HibernateHints.HINT_READ_ONLY, true);
        if (scope.bound()) {
            query.setParameter("projects", scope.projectIds());
        }
        return query.getResultList().stream().collect(toMap(id, entity -> entity));
    }
}
