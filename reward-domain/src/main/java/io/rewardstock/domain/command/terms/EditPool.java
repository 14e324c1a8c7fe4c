package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Texts;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public record EditPool(
        UUID poolId,
        Function<PoolTerms, Outcome<PoolTerms>> patch,
        @Nullable Integer expectedRevision) implements PoolEdit {
    @Override
    public Optional<Refusal> check(WorkingSet set, Pool pool) {
        Outcome<PoolTerms> patched = patch.apply(pool.terms());
        if (patched.refused().isPresent()) {
            return patched.refused();
        }
        PoolTerms terms = patched.value();
        if (terms.purchaseLimitPerPerson() != null && pool.drawnByOptions()) {
            return Refusal.invalid("purchaseLimitPerPerson", "cannot be set on a pool that options draw on")
                    .found();
        }
        return Refusal.first(
                () -> set.projects().checkEditable(pool.projectId()),
                () -> Texts.checkName("name", terms.name()),
                () -> pool.counters().checkTotal(terms.totalQuantity()),
                () -> terms.purchaseLimitPerPerson() == null || pool.limitsBuyers()
                        ? Optional.empty()
                        : set.projects().checkRoomForLimitedPool(pool.projectId()));
    }

    @Override
    public void apply(Pool pool) {
        pool.edit(patch.apply(pool.terms()).value());
    }
}
