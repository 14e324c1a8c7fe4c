package io.rewardstock.domain.reservation;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One scan or one parcel.
 *
 * @param fingerprint of the request, so that a resend can be told from a clash of ids
 * @param units empty once it has been undone
 */
public record Redemption(UUID redemptionId, UUID fingerprint, Instant at, String actor, List<Units> units) {

    /** They name stock and not an item, since a change may regroup the items. */
    public record Units(UUID rewardId, @Nullable UUID optionId, int quantity, List<String> seats) {
        public boolean of(ReservedItem item) {
            return rewardId.equals(item.rewardId()) && Objects.equals(optionId, item.optionId());
        }
    }

    Redemption with(List<Units> other) {
        return new Redemption(redemptionId, fingerprint, at, actor, other);
    }

    public boolean stands() {
        return !units.isEmpty();
    }

    /** Whether it has any of these seats of the item, or with none named any of its stock. */
    boolean covers(ReservedItem item, List<String> seats) {
        return units.stream()
                .anyMatch(used -> used.of(item) && (seats.isEmpty() || !Collections.disjoint(used.seats(), seats)));
    }

    public Refusal inTheWay() {
        return Code.ALREADY_REDEEMED
                .because("That was redeemed at " + at + " by " + actor + ", as " + redemptionId)
                .with(new Refusal.Redeemed(at, actor));
    }
}
