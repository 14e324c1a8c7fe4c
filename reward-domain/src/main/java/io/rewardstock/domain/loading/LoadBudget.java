package io.rewardstock.domain.loading;

import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.seat.SeatCategories;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.Needs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Limits the options, and the seats of plans that are not in memory, that one transaction loads. An ordinary transaction
 * hands the commands that are over its budget to a large one. A large one always takes its first command, and leaves the
 * commands that are over its own budget for the next.
 */
public final class LoadBudget implements PlanSource {

    private final PlanSource plans;
    private final Map<UUID, Reward> rewards;
    private final List<Needs> batch;
    private final TransactionSize size;
    private long seatsLoaded;

    public LoadBudget(PlanSource plans, Map<UUID, Reward> rewards, List<Needs> batch, TransactionSize size) {
        this.plans = plans;
        this.rewards = rewards;
        this.batch = batch;
        this.size = size;
    }

    /** Call it before any option is loaded. The commands with the most options are the ones that wait. */
    public void checkOptions() {
        if (options(rewards.keySet()) <= size.options) {
            return;
        }
        boolean large = size == TransactionSize.LARGE;
        List<Needs> inOrder = large
                ? batch
                : batch.stream()
                        .sorted(Comparator.comparingInt(needs -> options(needs.rewardsInFull())))
                        .toList();
        Set<UUID> taken = new HashSet<>();
        List<Needs> over = new ArrayList<>();
        int total = 0;
        for (Needs needs : inOrder) {
            List<UUID> more = needs.rewardsInFull().stream()
                    .filter(id -> !taken.contains(id))
                    .toList();
            int added = options(more);
            if (added == 0 || total + added <= size.options || (large && total == 0)) {
                taken.addAll(more);
                total += added;
            } else {
                over.add(needs);
            }
        }
        if (!over.isEmpty()) {
            throw new OverBudgetException(over);
        }
    }

    /** Whether the next command may be decided in this transaction. */
    public boolean allowsMore() {
        return seatsLoaded <= size.seats;
    }

    @Override
    public SeatPlan plan(UUID planId) {
        if (!plans.inMemory(planId)) {
            Reward hall = rewards.values().stream()
                    .filter(reward ->
                            reward.hall() != null && reward.hall().planId().equals(planId))
                    .findFirst()
                    .orElseThrow();
            seatsLoaded += hall.seatCount();
            if (size == TransactionSize.ORDINARY && !allowsMore()) {
                throw new OverBudgetException(batch.stream()
                        .filter(needs -> needs.rewards().contains(hall.id()))
                        .toList());
            }
        }
        return plans.plan(planId);
    }

    @Override
    public boolean inMemory(UUID planId) {
        return plans.inMemory(planId);
    }

    @Override
    public @Nullable SeatCategories categories(UUID planId) {
        return plans.categories(planId);
    }

    @Override
    public Map<String, Integer> ranksOfTaken(UUID rewardId, Collection<String> seats) {
        return plans.ranksOfTaken(rewardId, seats);
    }

    private int options(Collection<UUID> rewardIds) {
        int count = 0;
        for (UUID id : rewardIds) {
            Reward reward = rewards.get(id);
            count += reward == null ? 0 : reward.options().count();
        }
        return count;
    }
}
