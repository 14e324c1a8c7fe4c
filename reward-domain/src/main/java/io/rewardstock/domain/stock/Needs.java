package io.rewardstock.domain.stock;

import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.Item;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What must be locked and loaded before a command can decide.
 *
 * @param fundingId the reservation that the command makes or acts on
 * @param followsReservation whether the rewards of that reservation, as stored, are needed too
 * @param extra what else to load
 */
public record Needs(
        Set<UUID> rewardIds,
        @Nullable UUID fundingId,
        @Nullable UUID userId,
        boolean followsReservation,
        Extra extra) {

    public enum Extra {
        NONE,
        /** The user's purchase counts. */
        PURCHASES,
        /** The user's purchase counts, and the place that the user may already have. */
        PLACE,
        /** The first waiters whose turn can be decided. */
        FRONT_OF_ROOM
    }

    public static Needs reward(UUID rewardId, Extra extra) {
        return new Needs(Set.of(rewardId), null, null, false, extra);
    }

    public static Needs newReservation(UUID fundingId, Caller caller, List<Item> items, Extra extra) {
        return new Needs(Item.rewardIds(items), fundingId, caller.userId(), false, extra);
    }

    public static Needs reservation(UUID fundingId, Set<UUID> moreRewardIds, Extra extra) {
        return new Needs(moreRewardIds, fundingId, null, true, extra);
    }

    public Needs with(Set<UUID> moreRewardIds) {
        Set<UUID> all = new HashSet<>(rewardIds);
        all.addAll(moreRewardIds);
        return new Needs(all, fundingId, userId, followsReservation, extra);
    }
}
