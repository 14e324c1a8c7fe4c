package io.rewardstock.domain.job;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Finds work for the background jobs, with no lock. Whatever it finds is checked again under the lock. */
public interface Backlog {

    /**
     * A room that may have someone to admit or reject. Until this record changes, trying again gives the same result.
     * The version includes its pools'.
     */
    record RoomState(UUID rewardId, long version, boolean closed) {}

    /** The oldest holds that are due, leaving out those whose funding, or any of whose rewards, is in {@code except}. */
    List<UUID> dueHolds(Instant now, Set<UUID> except, int limit);

    List<UUID> dueAmong(Collection<UUID> fundingIds, Instant now);

    List<UUID> queuedBefore(Instant time, Set<UUID> except, int limit);

    List<RoomState> roomsToServe(Instant now);

    Optional<Instant> earliestDeadline();
}
