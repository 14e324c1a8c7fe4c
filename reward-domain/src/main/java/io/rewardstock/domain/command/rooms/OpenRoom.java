package io.rewardstock.domain.command.rooms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.terms.RewardEdit;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.Room;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Opens a waiting room, or changes its settings. */
public record OpenRoom(
        UUID rewardId, int maxActive, @Nullable Integer graceSeconds) implements RewardEdit {
    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        if (reward.terms().addOn()) {
            return Refusal.invalid("rewardId", "is an add-on, which cannot have a waiting room")
                    .found();
        }
        Room room = reward.room();
        if (!room.exists() && room.waiting() > 0) {
            return Code.OVERLOADED.found("The previous room is still turning away " + room.waiting() + " waiters");
        }
        return Optional.empty();
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        reward.setRoom(reward.room().withSettings(maxActive, graceSeconds));
    }
}
