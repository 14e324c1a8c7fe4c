package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Cart;
import io.rewardstock.domain.stock.CartReader;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Confirm(UUID fundingId, UUID userId, @Nullable Long expectedAmount) implements Command<Reservation> {

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId, Set.of(), Needs.Extra.PURCHASES);
    }

    @Override
    public Priority priority() {
        return Priority.HIGH;
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        return Standing.owned(set, fundingId, Caller.service(userId)).then(stored -> {
            if (!stored.status().ownsStock() && stored.status() != Status.EXPIRED) {
                return Standing.withoutStock(stored).outcome();
            }
            return checkAmount(stored)
                    .or(() -> stored.status() == Status.EXPIRED ? checkStillFree(set, stored) : Optional.empty())
                    .map(Refusal::<Reservation>outcome)
                    .orElseGet(() -> Outcome.of(
                            stored.status() == Status.CONFIRMED
                                    ? stored
                                    : set.apply(EventType.CONFIRMED, stored, stored.confirmed(now), now)));
        });
    }

    private Optional<Refusal> checkAmount(Reservation stored) {
        if (expectedAmount == null) {
            return stored.origin().owner().isPage()
                    ? Optional.of(Refusal.invalid(
                            "expectedAmount",
                            "is required, because the backer can change this reservation while paying"))
                    : Optional.empty();
        }
        return expectedAmount == stored.totalAmount()
                ? Optional.empty()
                : Optional.of(Code.RESERVATION_CHANGED.because(
                        "The reservation costs " + stored.totalAmount() + ", not " + expectedAmount));
    }

    private static Optional<Refusal> checkStillFree(WorkingSet set, Reservation expired) {
        Outcome<List<ReservedItem>> again = CartReader.read(
                        set,
                        expired,
                        expired.items().stream().map(ReservedItem::asItem).toList())
                .then(Cart::propose);
        return again.<Optional<String>>either(
                        items -> items.equals(expired.items())
                                ? Optional.empty()
                                : Optional.of("The reward is now sold by seat"),
                        why -> Optional.of(why.detail()))
                .map(why -> Code.RESERVATION_EXPIRED.because(
                        "The hold expired and cannot be taken again, so refund the funding. " + why));
    }
}
