package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An operator's change to one reward, made under the same lock as sales. */
public interface RewardEdit extends EditCommand<RewardView> {
    UUID rewardId();

    Optional<Refusal> check(Catalog catalog, Reward reward, Instant now);

    /** Only after {@link #check} has found nothing. */
    void apply(WorkingSet set, Reward reward, Instant now);

    /** With a revision, the edit is refused if the reward is at another. */
    default RewardEdit expecting(@Nullable Integer revision) {
        return revision == null ? this : new AtRevision(this, revision);
    }

    /** Changes for the history that comparing the reward's fields before and after would not find. */
    default List<Edit.FieldChange> unseenChanges(Catalog catalog, Reward reward) {
        return List.of();
    }

    /** Whether it has been made already, so that no revision need match. */
    default boolean repeats(Reward reward) {
        return false;
    }

    default Optional<Refusal> checkEnding(Reward reward) {
        return Refusal.first(reward::checkNotCancelled, () -> Ending.checkEditable(reward.ending()));
    }

    default Optional<Refusal> checkAll(Catalog catalog, Reward reward, Instant now) {
        return Refusal.first(() -> checkEnding(reward), () -> check(catalog, reward, now));
    }

    @Override
    default Needs needs() {
        return Needs.reward(rewardId());
    }

    /** An operator must be able to stop a sale that is overloading the service. */
    @Override
    default Priority priority() {
        return Priority.HIGH;
    }

    @Override
    default Outcome<RewardView> decide(WorkingSet set, Instant now) {
        Reward reward = set.catalog().reward(rewardId());
        if (reward == null) {
            return Refusal.rewardNotFound(rewardId()).outcome();
        }
        Optional<Refusal> refusal = checkAll(set.catalog(), reward, now);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        set.edit(reward, now, unseenChanges(set.catalog(), reward), () -> apply(set, reward, now));
        return Outcome.of(RewardView.of(set.catalog(), reward, now));
    }
}
