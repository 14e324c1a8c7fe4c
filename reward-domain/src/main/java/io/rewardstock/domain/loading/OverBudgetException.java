package io.rewardstock.domain.loading;

import io.rewardstock.domain.stock.Needs;
import java.util.Collection;
import java.util.Set;

/** A transaction would load too much. It rolls back, and runs again without the commands that have these needs. */
public final class OverBudgetException extends RuntimeException {
    private final transient Set<Needs> needs;

    OverBudgetException(Collection<Needs> needs) {
        super(null, null, false, false);
        this.needs = Set.copyOf(needs);
    }

    public Set<Needs> needs() {
        return needs;
    }
}
