package io.rewardstock.domain.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import io.rewardstock.domain.reward.Hall;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The seats of a {@link Catalog}'s halls. A hall's plan is loaded only once something asks where its seats stand. */
final class SeatMaps {
    private final PlanSource plans;
    private final Map<Reward, SeatMap> loaded = new HashMap<>();

    /** The seats that have come free in halls whose plan is not loaded. */
    private final Map<Reward, Set<String>> freed = new HashMap<>();

    /** Readers on several threads may share a catalog, and this is all that they change. */
    private final Map<Reward, Map<@Nullable String, Integer>> counted = new ConcurrentHashMap<>();

    SeatMaps(PlanSource plans) {
        this.plans = plans;
    }

    SeatMap of(Reward reward) {
        SeatMap map = loaded.get(reward);
        if (map == null) {
            map = requireNonNull(reward.hall()).over(plan(reward));
            for (String seat : requireNonNullElse(freed.remove(reward), Set.<String>of())) {
                map.set(seat, false);
            }
            loaded.put(reward, map);
        }
        return map;
    }

    SeatPlan plan(Reward reward) {
        SeatMap map = loaded.get(reward);
        return map != null
                ? map.plan()
                : plans.plan(requireNonNull(reward.hall()).planId());
    }

    void replace(Reward reward, SeatMap map) {
        reward.setSeats(map);
        loaded.put(reward, map);
    }

    /** A step frees all of its reservation's seats and then takes those that stay, so a confirm or an extension needs no plan. */
    void set(Reward reward, String seat, boolean taken) {
        if (!taken && !loaded.containsKey(reward)) {
            freed.computeIfAbsent(reward, same -> new HashSet<>()).add(seat);
        } else if (!freed.containsKey(reward) || !freed.get(reward).remove(seat)) {
            of(reward).set(seat, taken);
        }
    }

    int pickable(Reward reward, @Nullable String category) {
        if (loaded.containsKey(reward) || freed.containsKey(reward)) {
            return of(reward).pickable(category).count();
        }
        Hall hall = requireNonNull(reward.hall());
        return counted.computeIfAbsent(
                        reward,
                        same -> requireNonNullElseGet(
                                        plans.categories(hall.planId()),
                                        () -> plan(reward).categories())
                                .countPickable(hall.takenOrBlocked()))
                .getOrDefault(category, 0);
    }

    /** Packs each hall's seats into its reward, and answers the plans that were loaded, by reward. */
    Map<UUID, SeatPlan> store() {
        Map.copyOf(freed).forEach(this::free);
        Map<UUID, SeatPlan> used = new HashMap<>();
        loaded.forEach((reward, map) -> {
            reward.setSeats(map);
            used.put(reward.id(), map.plan());
        });
        return used;
    }

    private void free(Reward reward, Set<String> seats) {
        Map<String, Integer> ranks =
                seats.isEmpty() || plans.inMemory(requireNonNull(reward.hall()).planId())
                        ? Map.of()
                        : plans.ranksOfTaken(reward.id(), seats);
        if (ranks.size() < seats.size()) {
            of(reward);
        } else if (!seats.isEmpty()) {
            reward.freeSeats(ranks.values());
        }
    }
}
