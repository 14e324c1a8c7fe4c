package io.rewardstock.domain.billing;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says which cancellation takes a reward out of a reservation. */
final class Cancellations {
    /** From each reward that leaves to the cancelled one that it leaves with. */
    private final Map<UUID, UUID> causes = new LinkedHashMap<>();

    private final Function<UUID, BilledReward> rewards;

    /** An add-on leaves with the last of its main rewards to be cancelled. */
    Cancellations(Set<UUID> rewardIds, Function<UUID, BilledReward> rewards) {
        this.rewards = rewards;
        rewardIds.stream().filter(id -> rewards.apply(id).cancelledAt() != null).forEach(id -> causes.put(id, id));
        for (int known = 0; known < causes.size(); ) {
            known = causes.size();
            for (UUID rewardId : rewardIds) {
                List<UUID> mains = rewards.apply(rewardId).mains().stream()
                        .filter(rewardIds::contains)
                        .toList();
                if (causes.keySet().containsAll(mains)) {
                    latest(mains).ifPresent(cause -> causes.putIfAbsent(rewardId, cause));
                }
            }
        }
    }

    /** Null if it leaves because its project failed. In an old history it may be an add-on whose main rewards were edited since. */
    @Nullable
    UUID of(UUID rewardId) {
        return causes.containsKey(rewardId) || rewards.apply(rewardId).failed()
                ? causes.get(rewardId)
                : latest(causes.keySet()).orElse(null);
    }

    private Optional<UUID> latest(Collection<UUID> leaving) {
        return leaving.stream()
                .map(id -> requireNonNull(causes.get(id)))
                .max(Comparator.comparing(id -> requireNonNull(rewards.apply(id).cancelledAt())));
    }
}
