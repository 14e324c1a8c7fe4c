package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An operator's change to one pool. */
interface PoolEdit extends EditCommand<PoolView> {
    UUID poolId();

    @Nullable
    Integer expectedRevision();

    Optional<Refusal> check(WorkingSet set, Pool pool);

    /** Only after {@link #check} has found nothing. */
    void apply(Pool pool);

    @Override
    default Needs needs() {
        return Needs.pool(poolId());
    }

    @Override
    default Priority priority() {
        return Priority.HIGH;
    }

    @Override
    default Outcome<PoolView> decide(WorkingSet set, Instant now) {
        Pool pool = set.catalog().pool(poolId());
        if (pool == null || set.projects().find(pool.projectId()) == null) {
            return Refusal.poolNotFound(poolId()).outcome();
        }
        Optional<Refusal> refusal = Refusal.first(
                () -> Refusal.checkRevision("pool", pool.revision(), expectedRevision()), () -> check(set, pool));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Project project = set.projects().findOrCreate(pool.projectId());
        project.countLimitedPools(pool.limitsBuyers() ? -1 : 0);
        apply(pool);
        project.countLimitedPools(pool.limitsBuyers() ? 1 : 0);
        return Outcome.of(PoolView.of(pool));
    }
}
