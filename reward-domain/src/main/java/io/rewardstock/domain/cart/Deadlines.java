package io.rewardstock.domain.cart;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reward.Reward;
import java.time.Instant;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a hold's deadline follows its rewards. An add-on's {@code holdSeconds} counts only with no main reward beside it. */
public final class Deadlines {
    private Deadlines() {}

    /** Once a reward has left, the hold lasts as long as the remaining rewards would have made it. */
    public static @Nullable Hold afterRemoving(
            Catalog catalog, @Nullable Hold hold, Set<UUID> before, Set<UUID> after) {
        if (hold == null || timed(catalog, before).allMatch(reward -> counts(reward, after))) {
            return hold;
        }
        return hold.lengthenedTo(timed(catalog, after)
                .map(reward -> reward.terms().holdSeconds())
                .filter(Objects::nonNull)
                .min(Integer::compare)
                .orElse(null));
    }

    /** Whether the reward is among these, and its {@code holdSeconds} counts there. */
    static boolean counts(Reward reward, Set<UUID> rewardIds) {
        return rewardIds.contains(reward.id())
                && Collections.disjoint(reward.terms().addOnTo().ids(), rewardIds);
    }

    /** A reward that did not count before can only shorten the hold. */
    static @Nullable Hold afterAdding(Reward reward, @Nullable Hold hold, Instant now) {
        Integer seconds = reward.terms().holdSeconds();
        if (seconds == null) {
            return hold;
        }
        return hold == null ? Hold.starting(now, seconds) : hold.shortenedTo(seconds, now);
    }

    private static Stream<Reward> timed(Catalog catalog, Set<UUID> rewardIds) {
        return rewardIds.stream().map(catalog::knownEvenIfUnlocked).filter(reward -> counts(reward, rewardIds));
    }
}
