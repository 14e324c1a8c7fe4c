package io.rewardstock.domain.reward;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The units that a reward or an option takes from pools, for each unit of its own. */
public record Draws(@JsonValue List<Draw> list) {
    public static final int MAX = 20;
    public static final int MAX_UNITS = 1_000;
    public static final Draws NONE = new Draws(List.of());

    /** No caller can name this pool, so a patch that keeps it has left the draws alone. */
    public static final Draws PLACEHOLDER = new Draws(List.of(new Draw(UUID.randomUUID(), 1)));

    public record Draw(UUID poolId, int units) {}

    public Set<UUID> poolIds() {
        return list.stream().map(Draw::poolId).collect(toSet());
    }

    public int unitsOf(UUID poolId) {
        return list.stream()
                .filter(draw -> draw.poolId().equals(poolId))
                .mapToInt(Draw::units)
                .sum();
    }

    Stream<@Nullable Object> fields() {
        return list.stream().flatMap(draw -> Stream.of("draw", draw.poolId(), draw.units()));
    }

    /** Both together, with one draw for each pool. */
    public Draws and(Draws more) {
        if (more.list.isEmpty()) {
            return this;
        }
        return new Draws(Stream.concat(list.stream(), more.list.stream())
                .map(Draw::poolId)
                .distinct()
                .map(poolId -> new Draw(poolId, unitsOf(poolId) + more.unitsOf(poolId)))
                .toList());
    }
}
