package io.rewardstock.domain.cart;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reward.Reward;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a hold's deadline follows its rewards. An add-on's {@code holdSeconds} never counts. */
public final class Deadlines {
    private Deadlines() {}

    /** Once a reward has left, the hold lasts as long as the remaining rewards would have made it. */
    public static @Nullable Hold afterRemoving(
            Catalog catalog, @Nullable Hold hold, Set<UUID> before, Set<UUID> after) {
        if (hold == null || timed(catalog, before).allMatch(reward -> after.contains(reward.id()))) {
            return hold;
        }
        return hold.lengthenedTo(timed(catalog, after)
                .map(reward -> reward.terms().holdSeconds())
                .filter(Objects::nonNull)
                .min(Integer::compare)
                .orElse(null));
    }

    /** A reward that is new to the reservation can only shorten its hold. */
    static @Nullable Hold afterAdding(Reward reward, @Nullable Hold hold, Instant now) {
        Integer seconds = reward.terms().holdSeconds();
        if (seconds == null || reward.terms().addOn()) {
            return hold;
        }
        return hold == null ? Hold.starting(now, seconds) : hold.shortenedTo(seconds, now);
    }

    private static Stream<Reward> timed(Catalog catalog, Set<UUID> rewardIds) {
        return rewardIds.stream()
                .map(catalog::knownEvenIfUnlocked)
                .filter(reward -> !reward.terms().addOn());
    }
}
