package io.rewardstock.domain.execution;

import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.seat.SeatCategories;
import io.rewardstock.domain.seat.SeatPlan;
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
final class LoadBudget implements PlanSource {
    /** Each takes about a tenth of a second to load. */
    private static final int OPTIONS = SaleTransactions.MAX_OPTIONS;

    private static final int SEATS = 30_000;
    private static final int TIMES_MORE_IF_LARGE = 5;

    private final PlanSource plans;
    private final Map<UUID, Reward> rewards;
    private final List<Submission<?>> batch;
    private final boolean large;
    private long seatsLoaded;

    LoadBudget(PlanSource plans, Map<UUID, Reward> rewards, List<Submission<?>> batch) {
        this.plans = plans;
        this.rewards = rewards;
        this.batch = batch;
        this.large = batch.get(0).large();
    }

    /** Call it before any option is loaded. The commands with the most options are the ones that wait. */
    void checkOptions() {
        int budget = large ? TIMES_MORE_IF_LARGE * OPTIONS : OPTIONS;
        if (options(rewards.keySet()) <= budget) {
            return;
        }
        List<Submission<?>> inOrder = large
                ? batch
                : batch.stream()
                        .sorted(Comparator.comparingInt(
                                submission -> options(submission.needs().rewardsInFull())))
                        .toList();
        Set<UUID> taken = new HashSet<>();
        List<Submission<?>> over = new ArrayList<>();
        int total = 0;
        for (Submission<?> submission : inOrder) {
            List<UUID> more = submission.needs().rewardsInFull().stream()
                    .filter(id -> !taken.contains(id))
                    .toList();
            int added = options(more);
            if (added == 0 || total + added <= budget || (large && total == 0)) {
                taken.addAll(more);
                total += added;
            } else {
                over.add(submission);
            }
        }
        if (!over.isEmpty()) {
            throw new OverBudgetException(over);
        }
    }

    /** Whether the next command may be decided in this transaction. */
    boolean allowsMore() {
        return seatsLoaded <= TIMES_MORE_IF_LARGE * SEATS;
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
            if (!large && seatsLoaded > SEATS) {
                throw new OverBudgetException(batch.stream()
                        .filter(submission -> submission.needs().rewards().contains(hall.id()))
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
