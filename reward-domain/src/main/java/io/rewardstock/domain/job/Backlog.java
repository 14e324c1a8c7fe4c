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
     * A room that has waiters. Until this record changes, trying again gives the same result.
     * The version includes its pools'.
     *
     * @param ready whether it may have someone to admit or reject
     * @param seats of its hall, or 0
     */
    record RoomState(UUID rewardId, long version, boolean closed, boolean ready, Set<UUID> poolIds, int seats) {}

    /** The oldest holds that are due, leaving out those whose funding, or any of whose rewards, is in {@code except}. */
    List<UUID> dueHolds(Instant now, Set<UUID> except, int limit);

    List<UUID> dueAmong(Collection<UUID> fundingIds, Instant now);

    List<UUID> queuedBefore(Instant time, Set<UUID> except, int limit);

    /** Those that are ready, and those on pools, since they may be by the time that they are locked. */
    List<RoomState> roomsToServe(Instant now);

    Optional<Instant> earliestDeadline();
}
