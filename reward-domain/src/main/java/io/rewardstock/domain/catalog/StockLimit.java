package io.rewardstock.domain.catalog;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Counters;
import java.util.Optional;
import java.util.UUID;

/**
 * One limit that a unit must fit under: its reward's total, its option's or a pool's.
 *
 * @param perUnit how much of it one unit takes
 */
public record StockLimit(Kind kind, UUID id, Counters counters, long perUnit) {
    public enum Kind {
        REWARD,
        OPTION,
        POOL
    }

    /** {@link Long#MAX_VALUE} when unlimited. */
    long unitsLeft() {
        return counters.totalQuantity() == null ? Long.MAX_VALUE : counters.remaining() / perUnit;
    }

    /** The same limit with a weight of 1, as a key under which all of a cart's items are added up. */
    public StockLimit shared() {
        return perUnit == 1 ? this : new StockLimit(kind, id, counters, 1);
    }

    public Optional<Refusal> checkFits(long amount) {
        if (amount <= counters.remaining()) {
            return Optional.empty();
        }
        String name = switch (kind) {
            case REWARD -> "Reward ";
            case OPTION -> "Option ";
            case POOL -> "Pool ";
        };
        Refusal refusal = Code.OUT_OF_STOCK.because(
                name + id + " has " + counters.remaining() + " left, and this needs " + amount);
        return (kind == Kind.POOL ? refusal.with(new Refusal.InPool(id)) : refusal).found();
    }
}
