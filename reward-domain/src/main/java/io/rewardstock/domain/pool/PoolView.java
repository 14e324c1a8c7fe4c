package io.rewardstock.domain.pool;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.rewardstock.domain.reward.Counters;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A pool as callers see it. {@code available} is null when unlimited. */
public record PoolView(
        UUID poolId,
        UUID projectId,
        @JsonUnwrapped PoolTerms terms,
        long held,
        long sold,
        @Nullable Long available,
        int revision) {

    public static PoolView of(Pool pool) {
        return of(pool.id(), pool.projectId(), pool.terms(), pool.counters(), pool.revision());
    }

    public static PoolView of(UUID poolId, UUID projectId, PoolTerms terms, Counters counters, int revision) {
        return new PoolView(
                poolId,
                projectId,
                terms,
                counters.held(),
                counters.sold(),
                terms.totalQuantity() == null ? null : counters.remaining(),
                revision);
    }
}
