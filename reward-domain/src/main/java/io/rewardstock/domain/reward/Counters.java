package io.rewardstock.domain.reward;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A total and what is out of it. A null total is unlimited. */
public record Counters(@Nullable Long totalQuantity, long held, long sold) {
    public long out() {
        return held + sold;
    }

    /** {@link Long#MAX_VALUE} when unlimited. */
    public long remaining() {
        return totalQuantity == null ? Long.MAX_VALUE : totalQuantity - out();
    }

    /** Whether the units would not fit even if every hold lapsed. */
    public boolean soldOutFor(long units) {
        return totalQuantity != null && totalQuantity - sold < units;
    }

    public Optional<Refusal> checkTotal(@Nullable Long total) {
        return total == null || total >= out()
                ? Optional.empty()
                : Code.STOCK_IN_USE.found("A total of " + total + " is below the " + describeOut());
    }

    public Optional<Refusal> checkUnused(String action) {
        return out() == 0 ? Optional.empty() : Code.STOCK_IN_USE.found("Cannot " + action + " with " + describeOut());
    }

    private String describeOut() {
        return out() + " units that are out (" + held + " held, " + sold + " sold)";
    }
}
