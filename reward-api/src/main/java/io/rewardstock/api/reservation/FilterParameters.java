package io.rewardstock.api.reservation;

import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Reach;
import io.rewardstock.domain.reservation.Status;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the list of reservations and its export both take. */
public record FilterParameters(
        @Nullable UUID projectId,
        @Nullable UUID rewardId,

        @Schema(description = "With rewardId: the reservation that has this seat now") @Nullable
        String seat,

        @Nullable UUID userId,
        @Nullable Status status,

        @Schema(description = "With true, those that were ever confirmed. With RESTORED, that is whom to refund")
        @Nullable
        Boolean confirmed,

        @Schema(
                description =
                        "With true, confirmed ones that have units left to ship or admit, of rewardId if that is given")
        @Nullable
        Boolean unredeemed,

        @Nullable Instant createdFrom,
        @Nullable Instant createdBefore,

        @Schema(
                allowableValues = {"oldest", "newest"},
                description = "Which come first; oldest if left out")
        @Nullable
        String order) {

    public ReservationFilter toFilter(Reach reach) {
        if (order != null && !order.matches("oldest|newest")) {
            throw new RefusalException(Refusal.invalid("order", "must be oldest or newest"));
        }
        return new ReservationFilter(
                reach,
                projectId,
                rewardId,
                seat,
                userId,
                status,
                Boolean.TRUE.equals(confirmed),
                Boolean.TRUE.equals(unredeemed),
                createdFrom,
                createdBefore,
                "newest".equals(order));
    }
}
