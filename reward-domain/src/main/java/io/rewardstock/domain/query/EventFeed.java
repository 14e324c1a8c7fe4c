package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.seat.SeatStatus;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Committed events, each at a position that is given after its commit and never changes. */
public interface EventFeed {

    record Event(
            EventType type,
            Instant at,
            UUID fundingId,
            UUID userId,
            int revision,
            List<ReservedItem> items,
            long totalAmount,
            @Nullable String actor,
            Note note,
            Status status,
            @Nullable String reference,
            List<BilledEntry> billing) {}

    record Positioned(long position, Event event) {}

    record SeatEvent(long position, UUID rewardId, String seat, SeatStatus status) {}

    /** The seat changes after a position, in order. */
    record SeatEvents(long after, List<SeatEvent> events) {}

    /** Gives positions to the events committed since the last call, and answers how many transactions they came from. */
    int numberNewEvents();

    /** When the oldest event that has no position yet happened. */
    Optional<Instant> oldestUnnumbered();

    /** Empty only at the feed's end. */
    List<Positioned> after(long position, int limit);

    /**
     * The events of the scope's projects, and with {@code projectId} only that project's. A page may be empty and still
     * have a new cursor, after a long run of other projects' events.
     *
     * @param notBefore a position to begin after, if the cursor is not further on
     */
    Page<Event> read(ProjectScope scope, @Nullable UUID projectId, @Nullable String after, long notBefore, int limit);

    /** The position just before the first event at or after a time, or the feed's end. */
    long positionBefore(Instant time);

    /** The last position given. */
    long head();

    /** The position of each of these users' last event in that stretch, for those who have one. */
    Map<UUID, Long> lastEventsOf(Set<UUID> userIds, long after, long upTo);

    /** Up to and including a position. They begin later than was asked if they would be more than a page. */
    SeatEvents seatEvents(long after, long upTo);
}
