package io.rewardstock.domain.catalog;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A question about stored reservations that no counter answers. Only edits ask them, so sales pay nothing. */
public sealed interface Lookup {
    /** With no option, of any option or none. */
    record HasRedeemedUnits(UUID rewardId, @Nullable UUID optionId) implements Lookup {}

    record HasHadReservations(UUID projectId) implements Lookup {}
}
