package io.rewardstock.domain.seat;

import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Where seat plans come from. Loading a large one is slow and takes much memory, so the other methods answer without it. */
public interface PlanSource {
    SeatPlan plan(UUID planId);

    default boolean inMemory(UUID planId) {
        return true;
    }

    /** Null if only the plan can tell. */
    default @Nullable SeatCategories categories(UUID planId) {
        return null;
    }

    /** The ranks of a reward's taken seats, for those that were stored with one. */
    default Map<String, Integer> ranksOfTaken(UUID rewardId, Collection<String> seats) {
        return Map.of();
    }
}
