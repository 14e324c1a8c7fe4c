package io.rewardstock.domain.query;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reach;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which reservations to list or export. A null part does not narrow them.
 *
 * @param seat a seat of the reward, for the one reservation that has it now
 * @param everConfirmed only those that were confirmed at some time
 * @param unredeemed only confirmed ones with units left, of the project or reward if one is named
 */
public record ReservationFilter(
        Reach reach,
        @Nullable UUID projectId,
        @Nullable UUID rewardId,
        @Nullable String seat,
        @Nullable UUID userId,
        @Nullable Status status,
        boolean everConfirmed,
        boolean unredeemed,
        @Nullable Instant createdFrom,
        @Nullable Instant createdBefore,
        boolean newestFirst) {

    public ReservationFilter {
        if (seat != null && (rewardId == null || !Texts.fits(seat, Items.MAX_LABEL))) {
            throw new RefusalException(Refusal.invalid("seat", "must be a seat's label, and needs a rewardId"));
        }
    }

    public ReservationFilter withStatus(@Nullable Status other) {
        return new ReservationFilter(
                reach,
                projectId,
                rewardId,
                seat,
                userId,
                other,
                everConfirmed,
                unredeemed,
                createdFrom,
                createdBefore,
                newestFirst);
    }

    /** Whether it looks at some projects' reservations and not at everyone's. */
    public boolean narrow() {
        return projectId != null || rewardId != null || reach.bound();
    }
}
