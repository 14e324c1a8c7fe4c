package io.rewardstock.domain.pool;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Counters;
import io.rewardstock.domain.reward.Draws;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A change to the draws of a reward or an option. Its held and sold units move between the pools with it.
 *
 * @param out the drawer's own counts
 */
public record DrawChange(boolean ofOption, Counters out, Draws before, Draws after) {
    /** For a reward or an option that is being created or deleted, and so has nothing out. */
    public static DrawChange unused(boolean ofOption, Draws before, Draws after) {
        return new DrawChange(ofOption, new Counters(null, 0, 0), before, after);
    }

    public Optional<Refusal> check(UUID projectId, Function<UUID, @Nullable Pool> pools) {
        if (after.poolIds().size() < after.list().size()) {
            return Refusal.invalid("draws", "names a pool twice").found();
        }
        return Refusal.firstOf(after.list(), draw -> check(projectId, draw, pools.apply(draw.poolId())));
    }

    /** Lowering a draw gives the difference back to the pool, and units that were shipped or used must never return. */
    public Optional<Refusal> checkRedeemedStayOut(BooleanSupplier hasRedeemedUnits) {
        return before.list().stream()
                .filter(draw -> after.unitsOf(draw.poolId()) < draw.units() && hasRedeemedUnits.getAsBoolean())
                .findFirst()
                .map(draw -> Code.STOCK_IN_USE
                        .because("Some units are redeemed, and drawing less would put them back into pool "
                                + draw.poolId() + ". Close this " + (ofOption ? "option" : "reward")
                                + " and create another")
                        .with(new Refusal.InPool(draw.poolId())));
    }

    public void apply(Function<UUID, @Nullable Pool> pools) {
        move(before, -1, pools);
        move(after, 1, pools);
    }

    private Optional<Refusal> check(UUID projectId, Draws.Draw draw, @Nullable Pool pool) {
        if (pool == null) {
            return Refusal.poolNotFound(draw.poolId()).found();
        }
        if (!pool.projectId().equals(projectId)) {
            return Refusal.invalid("draws", "names pool " + pool.id() + ", which belongs to another project")
                    .found();
        }
        if (ofOption && pool.terms().purchaseLimitPerPerson() != null) {
            return Refusal.invalid(
                            "draws", "of an option cannot name pool " + pool.id() + ", which has a purchase limit")
                    .found();
        }
        long more = out.out() * (draw.units() - before.unitsOf(pool.id()));
        return more <= pool.counters().remaining()
                ? Optional.empty()
                : Code.STOCK_IN_USE
                        .because("The " + out.out() + " units that are out would take " + more + " more of pool "
                                + pool.id() + ", which has " + pool.counters().remaining() + " left")
                        .with(new Refusal.InPool(pool.id()))
                        .found();
    }

    private void move(Draws draws, int sign, Function<UUID, @Nullable Pool> pools) {
        for (Draws.Draw draw : draws.list()) {
            Pool pool = requireNonNull(pools.apply(draw.poolId()));
            pool.count(sign * out.held() * draw.units(), sign * out.sold() * draw.units());
            pool.countDraws(ofOption, sign);
        }
    }
}
