package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Creates rewards of one project, all or none. Their ids are derived from the request, so if any of them exists, even
 * as deleted, this is a repeat.
 */
public record CreateRewards(UUID projectId, List<CreateReward> rewards) implements EditCommand<CreateRewards.Result> {
    public record Result(boolean repeat) {}

    @Override
    public Needs needs() {
        return Needs.project(projectId)
                .andRewards(rewards.stream().map(CreateReward::rewardId).toList());
    }

    @Override
    public int work() {
        return rewards.stream().mapToInt(CreateReward::work).sum();
    }

    @Override
    public Outcome<Result> decide(WorkingSet set, Instant now) {
        if (rewards.stream().anyMatch(reward -> set.catalog().rewardEvenIfDeleted(reward.rewardId()) != null)) {
            return Outcome.of(new Result(true));
        }
        for (int i = 0; i < rewards.size(); i++) {
            Optional<Refusal> refusal =
                    rewards.get(i).check(set).or(() -> set.projects().checkRoomFor(projectId, rewards.size(), 0));
            if (refusal.isPresent()) {
                return refusal.get().within("rewards[" + i + "]").outcome();
            }
        }
        rewards.forEach(reward -> reward.decide(set, now));
        return Outcome.of(new Result(false));
    }
}
