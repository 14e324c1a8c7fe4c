package io.rewardstock.domain.reservation;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a step says besides the reservation as it then stands.
 *
 * @param reason why it was taken, where the caller said so
 * @param otherFundingId the other side, when a part was transferred or a hold was added to an order
 */
public record Note(
        @Nullable String reason,
        @Nullable UUID redemptionId,
        @Nullable UUID fromUserId,
        @Nullable UUID otherFundingId) {
    public static final Note NONE = new Note(null, null, null, null);

    public static Note because(@Nullable String reason) {
        return reason == null ? NONE : new Note(reason, null, null, null);
    }

    public static Note ofRedemption(UUID redemptionId, @Nullable String reason) {
        return new Note(reason, redemptionId, null, null);
    }

    public static Note ofTransfer(UUID fromUserId, @Nullable UUID otherFundingId, @Nullable String reason) {
        return new Note(reason, null, fromUserId, otherFundingId);
    }

    public static Note naming(UUID otherFundingId, @Nullable String reason) {
        return new Note(reason, null, null, otherFundingId);
    }
}
