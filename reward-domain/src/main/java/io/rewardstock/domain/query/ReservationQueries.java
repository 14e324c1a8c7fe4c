package io.rewardstock.domain.query;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public interface ReservationQueries {

    /** Its event has the items only if {@code withItems}: a long history of large items leaves out those of its oldest steps. */
    record Step(
            EventFeed.Event event,
            boolean withItems,
            @Nullable Instant expiresAt) {}

    record Given(Instant at, List<ReservedItem> items) {}

    /**
     * Paid items that an ending took out of a reservation.
     *
     * @param refundToOthers what goes back to whoever gave them the items
     */
    record Cancelled(UUID fundingId, Instant at, List<ReservedItem> items, long refundToOthers) {}

    Outcome<Reservation> find(ProjectScope scope, UUID fundingId);

    /** Up to the reservation's revision, without steps that have items outside the scope. */
    List<Step> history(ProjectScope scope, Reservation reservation);

    boolean exists(UUID fundingId);

    Page<Reservation> list(ReservationFilter filter, @Nullable String after, int limit);

    /** The transfers in which a backer gave units of their page's project to someone else, newest first. */
    List<Given> givenBy(Caller backer, int limit);

    /** Those of the page's project, in the backer's own reservations among these. */
    List<Cancelled> cancelledIn(Caller backer, List<Reservation> reservations);

    /** What a backer has made through the page or was given, newest first, less what they gave up themselves. */
    List<Reservation> madeBy(Caller backer, int limit);

    /** Whether a reservation no newer than {@code madeBy} still waits or holds, or was paid or ran out after {@code endedAfter}. */
    boolean inUse(Caller backer, Instant madeBy, Instant endedAfter);

    /**
     * Newest first, those whose funding id or user id begins with the text, or whose reference it is. Within a project, or a bound
     * key's projects, a part of the reference will do, in any letter case.
     */
    List<Reservation> search(ProjectScope scope, @Nullable UUID projectId, String text, int limit);
}
