package io.rewardstock.domain.query;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.reservation.Reservation;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Which holds a backer's page has taken to checkout. Only the platform knows how that ended. It is no step of a reservation. */
public interface Checkouts {
    enum State {
        NEVER,
        DONE,
        /** The backer has changed its total since. */
        OUTDATED
    }

    /** Answers whether the backer has such a pending reservation. */
    boolean note(Caller backer, UUID fundingId);

    /** It leaves out those that have never been there. */
    Map<UUID, State> of(List<Reservation> reservations);
}
