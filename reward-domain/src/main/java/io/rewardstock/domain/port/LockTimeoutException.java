package io.rewardstock.domain.port;

import java.util.Set;
import java.util.UUID;

/** A wait for a lock ran out. */
public class LockTimeoutException extends RuntimeException {
    private final Set<UUID> busyRewardIds;

    /** The set is empty when the cause is not known to be a reward's lock. */
    public LockTimeoutException(Set<UUID> busyRewardIds) {
        super(null, null, false, false);
        this.busyRewardIds = busyRewardIds;
    }

    public Set<UUID> busyRewardIds() {
        return busyRewardIds;
    }
}
