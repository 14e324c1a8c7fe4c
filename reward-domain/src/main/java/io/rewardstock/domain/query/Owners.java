package io.rewardstock.domain.query;

import io.rewardstock.domain.reservation.Reach;
import java.util.UUID;

/** Whose things are. */
public interface Owners {
    enum Kind {
        PROJECT,
        REWARD,
        POOL,
        RESERVATION
    }

    /** False too for a thing that does not exist. */
    boolean beyond(Reach reach, Kind kind, UUID id);
}
