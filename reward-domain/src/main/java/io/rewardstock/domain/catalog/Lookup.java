package io.rewardstock.domain.catalog;

import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A question that a command's own rows do not answer. Only edits and rooms on pools ask them, so other sales pay nothing. */
public sealed interface Lookup {
    /** With no option, of any option or none. */
    record HasRedeemedUnits(UUID rewardId, @Nullable UUID optionId) implements Lookup {}

    record HasHadReservations(UUID projectId) implements Lookup {}

    /** Whether a room that draws on one of these pools has both waiters and a vacancy, leaving out those that are loaded. */
    record OthersWaitFor(UUID projectId, Set<UUID> poolIds, Set<UUID> loadedRewardIds) implements Lookup {}

    /** In any reward, deleted or not. */
    record AnyOptionExists(Set<UUID> optionIds) implements Lookup {}
}
