package io.rewardstock.api.reservation;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Status;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the list of reservations and its export both take. */
public record FilterParameters(
        @Nullable UUID projectId,
        @Nullable UUID rewardId,

        @Schema(description = "With rewardId: the reservation that has this seat now") @Nullable
        String seat,

        @Nullable UUID userId,

        @Schema(description = "Exactly as it was given") @Nullable
        String reference,

        @Schema(description = "Repeat it for any of several") @Nullable
        List<Status> status,

        @Schema(description = "Whether it was ever confirmed") @Nullable
        Boolean confirmed,

        @Schema(
                description =
                        "Confirmed ones that have units left to redeem, or with false none left. It counts only the units of rewardId, if that is given")
        @Nullable
        Boolean unredeemed,

        @Schema(description = "Whether any unit is redeemed. It counts only the units of rewardId, if that is given")
        @Nullable
        Boolean redeemed,

        @Nullable Instant createdFrom,
        @Nullable Instant createdBefore,

        @Schema(
                allowableValues = {"oldest", "newest"},
                description = "Which come first; oldest if left out")
        @Nullable
        String order) {

    public ReservationFilter toFilter(ProjectScope scope) {
        if (order != null && !order.matches("oldest|newest")) {
            throw RefusalException.invalid("order", "must be oldest or newest");
        }
        return new ReservationFilter(
                scope,
                projectId,
                rewardId,
                seat,
                userId,
                reference,
                status == null ? Set.of() : Set.copyOf(status),
                confirmed,
                unredeemed,
                redeemed,
                createdFrom,
                createdBefore,
                "newest".equals(order));
    }
}
