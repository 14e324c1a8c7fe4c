package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.reward.Reward;
import java.util.Map;
import java.util.UUID;

/** Which features each reward used when this node last read it, so that a batch asks for no more than it needs. A stale hint costs a round trip. */
final class RewardHints {
    record Hint(boolean lock, boolean purchaseLimit, boolean options, boolean pools) {
        static final Hint PLAIN = new Hint(false, false, false, false);
        static final Hint UNKNOWN = new Hint(false, true, true, true);

        Hint or(Hint other) {
            return new Hint(
                    lock || other.lock,
                    purchaseLimit || other.purchaseLimit,
                    options || other.options,
                    pools || other.pools);
        }
    }

    private final Cache<UUID, Hint> hints =
            Caffeine.newBuilder().maximumSize(50_000).build();

    Hint of(UUID rewardId) {
        return requireNonNullElse(hints.getIfPresent(rewardId), Hint.UNKNOWN);
    }

    Hint note(Reward reward, Map<UUID, Pool> pools) {
        Hint hint = new Hint(
                LockingStrategy.needsLock(reward, pools),
                reward.terms().purchaseLimitPerPerson() != null,
                reward.options().count() > 0,
                reward.usesPools());
        if (!hint.equals(hints.getIfPresent(reward.id()))) {
            hints.put(reward.id(), hint);
        }
        return hint;
    }
}
