package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** An edit that is meant only for the revision that its author saw. */
record AtRevision(RewardEdit edit, int expected) implements RewardEdit {
    @Override
    public UUID rewardId() {
        return edit.rewardId();
    }

    @Override
    public Needs needs() {
        return edit.needs();
    }

    @Override
    public int work() {
        return edit.work();
    }

    @Override
    public Class<?> kind() {
        return edit.kind();
    }

    @Override
    public Optional<Refusal> checkEnding(Reward reward) {
        return edit.checkEnding(reward);
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        return Refusal.first(
                () -> edit.repeats(reward)
                        ? Optional.empty()
                        : Refusal.checkRevision("reward", reward.revision(), expected),
                () -> edit.check(catalog, reward, now));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        edit.apply(set, reward, now);
    }

    @Override
    public List<Edit.FieldChange> unseenChanges(Catalog catalog, Reward reward) {
        return edit.unseenChanges(catalog, reward);
    }
}
