package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.WorkingSet;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record DeletePool(UUID poolId, @Nullable Integer expectedRevision) implements PoolEdit {
    @Override
    public Optional<Refusal> check(WorkingSet set, Pool pool) {
        return pool.draws() == 0
                ? Optional.empty()
                : Code.STOCK_IN_USE.found(
                        "Cannot delete a pool that " + pool.draws() + " reward(s) or option(s) draw on");
    }

    @Override
    public void apply(Pool pool) {
        pool.delete();
    }
}
