package io.rewardstock.domain.command.rooms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.terms.RewardEdit;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Closes a waiting room. {@link Admit} then turns its waiters away, a page at a time. */
public record CloseRoom(UUID rewardId) implements RewardEdit {
    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        return reward.room().exists()
                ? Optional.empty()
                : Refusal.roomNotFound(rewardId).found();
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        reward.setRoom(reward.room().withSettings(null, null));
    }
}
