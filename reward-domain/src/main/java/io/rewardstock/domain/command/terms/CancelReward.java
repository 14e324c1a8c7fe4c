package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Calls a night or a tier off for good. The sweep of endings then takes it out of its reservations. */
public record CancelReward(UUID rewardId, boolean refundRedeemed) implements RewardEdit {

    /** It may be repeated, also to add {@code refundRedeemed}, and it may follow its project's failure. */
    @Override
    public Optional<Refusal> checkEnding(Reward reward) {
        return Optional.empty();
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        return Optional.empty();
    }

    /** A resend carries the revision from before the first. */
    @Override
    public boolean repeats(Reward reward) {
        return reward.cancelledAt() != null && (reward.cancelRefundsRedeemed() || !refundRedeemed);
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        reward.cancel(now, refundRedeemed);
    }
}
