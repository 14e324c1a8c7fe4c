package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which reservations to list or export. A null part does not narrow them.
 *
 * @param seat a seat of the reward, for the one reservation that has it now
 * @param statuses any of these, or with none any status
 * @param unredeemed whether a confirmed one has units left. This and {@code redeemed} count only the units of the
 *     projects and the reward that are asked for
 */
public record ReservationFilter(
        ProjectScope scope,
        @Nullable UUID projectId,
        @Nullable UUID rewardId,
        @Nullable String seat,
        @Nullable UUID userId,
        @Nullable String reference,
        Set<Status> statuses,
        @Nullable Boolean everConfirmed,
        @Nullable Boolean unredeemed,
        @Nullable Boolean redeemed,
        @Nullable Instant createdFrom,
        @Nullable Instant createdBefore,
        boolean newestFirst) {

    public ReservationFilter {
        Texts.requireShort("reference", reference);
        if (seat != null && (rewardId == null || !Texts.fits(seat, Items.MAX_LABEL))) {
            throw RefusalException.invalid("seat", "must be a seat's label, and needs a rewardId");
        }
    }

    public ReservationFilter withAnyStatus() {
        return new ReservationFilter(
                scope,
                projectId,
                rewardId,
                seat,
                userId,
                reference,
                Set.of(),
                everConfirmed,
                unredeemed,
                redeemed,
                createdFrom,
                createdBefore,
                newestFirst);
    }

    /** Whether it looks at some projects' reservations and not at everyone's. */
    public boolean narrow() {
        return projectId != null || rewardId != null || scope.bound();
    }
}
