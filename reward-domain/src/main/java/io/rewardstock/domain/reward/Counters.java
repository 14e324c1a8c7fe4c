package io.rewardstock.domain.reward;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import jakarta.persistence.Embeddable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A total and what is out of it. A null total is unlimited. */
@Embeddable
public record Counters(@Nullable Long totalQuantity, long held, long sold) {

    static Counters of(@Nullable Long totalQuantity) {
        return new Counters(totalQuantity, 0, 0);
    }

    public long out() {
        return held + sold;
    }

    /** {@link Long#MAX_VALUE} when unlimited. */
    public long remaining() {
        return totalQuantity == null ? Long.MAX_VALUE : totalQuantity - out();
    }

    /** Whether the quantity would not fit even if every hold lapsed. */
    public boolean soldOutFor(int quantity) {
        return totalQuantity != null && totalQuantity - sold < quantity;
    }

    Counters plus(long moreHeld, long moreSold) {
        return new Counters(totalQuantity, held + moreHeld, sold + moreSold);
    }

    Counters withTotal(@Nullable Long total) {
        return new Counters(total, held, sold);
    }

    public Optional<Refusal> checkTotal(@Nullable Long total) {
        return total == null || total >= out()
                ? Optional.empty()
                : Optional.of(Code.STOCK_IN_USE.because("A total of " + total + " is below the " + describeOut()));
    }

    public Optional<Refusal> checkUnused(String action) {
        return out() == 0
                ? Optional.empty()
                : Optional.of(Code.STOCK_IN_USE.because("Cannot " + action + " with " + describeOut()));
    }

    private String describeOut() {
        return out() + " units that are out (" + held + " held, " + sold + " sold)";
    }
}
