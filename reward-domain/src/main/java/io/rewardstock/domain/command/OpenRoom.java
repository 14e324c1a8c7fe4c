package io.rewardstock.domain.command;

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
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        Room room = reward.room();
        if (!room.exists() && room.waiting() > 0) {
            return Optional.of(
                    Code.OVERLOADED.because("The previous room is still turning away " + room.waiting() + " waiters"));
        }
        reward.setRoom(room.withSettings(maxActive, graceSeconds));
        return Optional.empty();
    }
}
