package io.rewardstock.domain.catalog;

import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A question that a command's own rows do not answer. Only edits ask them, so sales pay nothing. */
public sealed interface Lookup {
    /** With no option, of any option or none. */
    record HasRedeemedUnits(UUID rewardId, @Nullable UUID optionId) implements Lookup {}

    record HasHadReservations(UUID projectId) implements Lookup {}

    /** In any reward, deleted or not. */
    record AnyOptionExists(Set<UUID> optionIds) implements Lookup {}
}
