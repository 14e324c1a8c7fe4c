package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.Reward;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Checks an add-on's list of main rewards. */
final class AddOns {
    private AddOns() {}

    /** A main reward that is listed already may since have been deleted, and stays. */
    static Optional<Refusal> check(
            Catalog catalog, UUID rewardId, UUID projectId, MainRewards before, MainRewards after) {
        if (after.ids().contains(rewardId)
                || Set.copyOf(after.ids()).size() < after.ids().size()) {
            return Refusal.invalid("addOnTo", "must name other rewards, each once")
                    .found();
        }
        return Refusal.firstOf(
                after.ids(),
                id -> before.ids().contains(id) ? Optional.empty() : checkMain(catalog.reward(id), id, projectId));
    }

    private static Optional<Refusal> checkMain(@Nullable Reward main, UUID id, UUID projectId) {
        if (main == null) {
            return Refusal.rewardNotFound(id).found();
        }
        return main.projectId().equals(projectId)
                ? Optional.empty()
                : Refusal.invalid("addOnTo", "names reward " + id + ", which belongs to another project")
                        .found();
    }
}
