package io.rewardstock.domain.reservation;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a step says besides the reservation as it then stands.
 *
 * @param reason why it was taken, where the caller said so
 */
public record Note(@Nullable String reason, @Nullable UUID redemptionId) {
    public static final Note NONE = because(null);

    public static Note because(@Nullable String reason) {
        return new Note(reason, null);
    }

    public static Note ofRedemption(UUID redemptionId, @Nullable String reason) {
        return new Note(reason, redemptionId);
    }
}
