package io.rewardstock.domain.command.aftersale;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.command.sales.ReservationChecks;
import io.rewardstock.domain.command.sales.ReservationCommand;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Undoes a redemption, as when a parcel comes back. Units that an ending covers then leave.
 *
 * @param onlyOwn whether the actor may undo only what they have just redeemed themselves, as after a wrong tap
 */
public record Unredeem(
        UUID fundingId,
        Caller caller,
        UUID redemptionId,
        @Nullable String reason,
        boolean onlyOwn) implements ReservationCommand {

    private static final Duration OWN_UNDO_TIME = Duration.ofMinutes(15);

    public Unredeem {
        ReservationChecks.requireReason(reason);
    }

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId).and(Needs.Extra.OWN_ITEMS_ONLY);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public boolean isRedemption() {
        return true;
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        Optional<Refusal> refusal = ReservationChecks.checkMayAlter(stored, caller);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Redemption redemption = stored.redemptions().find(redemptionId);
        if (redemption == null) {
            return Code.REDEMPTION_NOT_FOUND.outcome("Funding " + fundingId + " has no redemption " + redemptionId);
        }
        Predicate<UUID> own = rewardId ->
                set.actor().scope().covers(set.catalog().knownReward(rewardId).projectId());
        if (!redemption.units().stream().map(Redemption.Units::rewardId).allMatch(own)) {
            return ProjectScope.outside().outcome();
        }
        boolean tooLate = redemption.stands() && now.isAfter(redemption.at().plus(OWN_UNDO_TIME));
        if (onlyOwn && (tooLate || !redemption.actor().equals(set.actor().name()))) {
            return Code.FORBIDDEN.outcome("Without the scope sell, a key may undo only its own redemptions of the last "
                    + OWN_UNDO_TIME.toMinutes() + " minutes");
        }
        if (!redemption.stands()) {
            return Outcome.of(stored.limitedTo(own));
        }
        Reservation undone = set.apply(
                EventType.UNREDEEMED,
                stored.redeemed(stored.redemptions().without(redemption)),
                now,
                Note.ofRedemption(redemptionId, reason));
        return Outcome.of(Endings.settle(set, undone, now).limitedTo(own));
    }
}
