package io.rewardstock.domain.stock;

import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * All that a batch writes besides the entities that it changed in place.
 *
 * @param projectIds those that the transitions concern, before or after
 * @param purchases the rise or fall of each buyer's held and sold units
 * @param places the places that were drawn, by funding
 * @param plans the new seat plans, by reward
 * @param plansInUse by reward, the plans that the batch has read, which know the ranks of the seats that it took
 * @param edits the new entries of each reward's history
 */
public record Writes(
        Created created,
        List<Transition> transitions,
        Set<UUID> projectIds,
        Map<Buyer, Long> purchases,
        Map<UUID, Long> places,
        Map<UUID, SeatPlan> plans,
        Map<UUID, SeatPlan> plansInUse,
        Map<UUID, List<Edit>> edits,
        List<Erasure> erasures,
        Preconditions preconditions) {
    public record Erasure(UUID userId, List<UUID> fundingIds) {}

    public record Created(List<Project> projects, List<Pool> pools, List<Reward> rewards) {}
}
