package io.rewardstock.domain.command;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.CartReader;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record Change(
        UUID fundingId,
        Caller caller,
        List<Item> items,
        @Nullable Integer expectedRevision) implements Command<Reservation> {

    @Override
    public Needs needs() {
        return Needs.reservation(fundingId, Item.rewardIds(items), Needs.Extra.PURCHASES);
    }

    @Override
    public Outcome<Reservation> decide(WorkingSet set, Instant now) {
        return Standing.owned(set, fundingId, caller).then(stored -> {
            if (!stored.status().ownsStock() || stored.dueAt(now)) {
                return Standing.notHeld(stored).outcome();
            }
            if (expectedRevision != null && expectedRevision != stored.revision()) {
                return Code.RESERVATION_CHANGED
                        .because("The reservation is at revision " + stored.revision() + ", not " + expectedRevision)
                        .outcome();
            }
            return CartReader.read(set, stored, items)
                    .then(cart -> cart.proposeOnSale(now)
                            .map(taken -> set.apply(
                                    EventType.CHANGED,
                                    stored,
                                    stored.changed(taken, stored.status() == Status.PENDING ? cart.hold(now) : null),
                                    now)));
        });
    }
}
