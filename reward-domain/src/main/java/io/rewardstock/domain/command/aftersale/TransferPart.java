package io.rewardstock.domain.command.aftersale;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.command.sales.ReservationChecks;
import io.rewardstock.domain.command.sales.ReservationCommand;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.UnitSelection;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Moves some sold units, with their seats and prices, to a new reservation. Both steps are one decision. */
public record TransferPart(UUID fundingId, Caller caller, TransferTerms gift, UUID newFundingId, List<Item> items)
        implements ReservationCommand {
    public TransferPart {
        items = Items.checkedAsPortion(Items.checked(items));
    }

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId).andReservation(newFundingId).andRecipient(gift.toUserId());
    }

    @Override
    public Class<?> kind() {
        return Transfer.class;
    }

    @Override
    public Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now) {
        Reservation earlier = set.reservation(newFundingId);
        if (earlier != null && fingerprint().equals(earlier.origin().fingerprint())) {
            return Outcome.of(Endings.settle(set, earlier, now));
        }
        Optional<Refusal> refusal = Refusal.first(
                () -> ReservationChecks.checkMayAlter(stored, caller),
                () -> earlier == null
                        ? Optional.empty()
                        : Code.FUNDING_CONFLICT.found("Funding " + newFundingId + " is in use"),
                () -> ReservationChecks.checkConfirmed(stored),
                () -> ReservationChecks.checkRevision(stored, gift.expectedRevision()),
                () -> ReservationChecks.checkHistoryHasRoom(stored),
                () -> Endings.checkUsable(set.catalog(), stored, items));
        return refusal.isPresent()
                ? refusal.get().outcome()
                : UnitSelection.named(stored, items).then(portion -> split(set, stored, portion, now));
    }

    private Outcome<Reservation> split(WorkingSet set, Reservation stored, UnitSelection portion, Instant now) {
        Reservation rest = stored.changed(portion.others(), null);
        Reservation part = stored.part(
                stored.origin().givenTo(gift.toUserId(), newFundingId, fingerprint(), now), portion.apart());
        Optional<Refusal> refusal = Refusal.first(
                () -> rest.items().isEmpty()
                        ? Refusal.invalid("items", "are all that the reservation has; to give it whole, name none")
                                .found()
                        : Optional.empty(),
                () -> Rules.check(CartOperation.SPLITTING, Cart.replacing(set, stored, rest.asRequest(), now)),
                () -> Rules.check(CartOperation.SPLITTING, Cart.replacing(set, stored, part.asRequest(), now)),
                () -> gift.toUserId().equals(caller.userId()) ? Optional.empty() : gift.checkLimits(set, part, now));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        set.split(rest, part, now, gift.reason());
        // An add-on may have parted from its last main reward that is not cancelled.
        Endings.settled(set, fundingId, now);
        return Outcome.of(requireNonNull(Endings.settled(set, newFundingId, now)));
    }

    private UUID fingerprint() {
        return Fingerprints.of(Stream.of(fundingId, caller.userId(), gift.toUserId(), Item.fingerprint(items)));
    }

    @Override
    public boolean overrides() {
        return !gift.bypass().isEmpty();
    }
}
