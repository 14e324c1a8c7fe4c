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
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Redemptions;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.UnitSelection;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks sold units as shipped or used: those that it names, or with no items all that are left. */
public record Redeem(
        UUID fundingId,
        Caller caller,
        UUID redemptionId,
        List<Item> items,
        @Nullable String reason) implements ReservationCommand {

    public Redeem {
        items = Items.checkedAsPortion(items);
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
        Predicate<UUID> own = rewardId ->
                set.actor().scope().covers(set.catalog().knownReward(rewardId).projectId());
        Redemption earlier = stored.redemptions().find(redemptionId);
        Optional<Refusal> refusal = Refusal.first(
                () -> items.stream()
                                .map(Item::rewardId)
                                .filter(stored.rewardIds()::contains)
                                .allMatch(own)
                        ? Optional.empty()
                        : ProjectScope.outside().found(),
                () -> ReservationChecks.checkMayAlter(stored, caller),
                () -> earlier == null ? checkFresh(set, stored, own) : checkRepeat(earlier));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (earlier != null) {
            return Outcome.of(stored.limitedTo(own));
        }
        Reservation visible = stored.limitedTo(own);
        return (items.isEmpty() ? UnitSelection.rest(visible) : UnitSelection.named(visible, items))
                .map(portion -> set.apply(
                                EventType.REDEEMED,
                                stored.redeemed(stored.redemptions()
                                        .and(new Redemption(
                                                redemptionId,
                                                fingerprint(),
                                                now,
                                                set.actor().name(),
                                                portion.units()))),
                                now,
                                Note.ofRedemption(redemptionId, reason))
                        .limitedTo(own));
    }

    private Optional<Refusal> checkFresh(WorkingSet set, Reservation stored, Predicate<UUID> own) {
        return Refusal.first(
                () -> ReservationChecks.checkConfirmed(stored),
                () -> stored.redemptions().all().size() < Redemptions.MAX
                        ? Optional.empty()
                        : Refusal.invalid(
                                        "redemptionId",
                                        "is one more than the " + Redemptions.MAX + " that a reservation may have")
                                .found(),
                () -> Endings.checkUsable(set.catalog(), stored.limitedTo(own), items));
    }

    private Optional<Refusal> checkRepeat(Redemption earlier) {
        return earlier.stands() && earlier.fingerprint().equals(fingerprint())
                ? Optional.empty()
                : Code.FUNDING_CONFLICT.found("Redemption " + redemptionId
                        + (earlier.stands()
                                ? " was first sent with another body"
                                : " was undone, and its id cannot be used again"));
    }

    private UUID fingerprint() {
        return Fingerprints.of(Stream.of(Item.fingerprint(items), reason));
    }
}
