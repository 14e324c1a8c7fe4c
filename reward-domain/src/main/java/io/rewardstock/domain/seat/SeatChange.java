package io.rewardstock.domain.seat;

import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reservation.Transition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** A seat's new status. The funding is the one that took it or gave it up. */
public record SeatChange(UUID rewardId, String seat, SeatStatus status, UUID fundingId) {

    public static List<SeatChange> of(Transition transition) {
        Set<SeatChange> before = owned(transition.before());
        Set<SeatChange> after = owned(transition.after());
        if (before.isEmpty() && after.isEmpty()) {
            return List.of();
        }
        List<SeatChange> changes = new ArrayList<>();
        for (SeatChange old : before) {
            if (!after.contains(old.as(SeatStatus.HELD)) && !after.contains(old.as(SeatStatus.SOLD))) {
                changes.add(old.as(SeatStatus.FREE));
            }
        }
        after.stream().filter(change -> !before.contains(change)).forEach(changes::add);
        return changes;
    }

    private static Set<SeatChange> owned(Reservation reservation) {
        SeatStatus status = reservation.status() == Status.CONFIRMED ? SeatStatus.SOLD : SeatStatus.HELD;
        Set<SeatChange> seats = new LinkedHashSet<>();
        for (ReservedItem item : reservation.ownedItems()) {
            item.seats()
                    .forEach(seat -> seats.add(new SeatChange(item.rewardId(), seat, status, reservation.fundingId())));
        }
        return seats;
    }

    private SeatChange as(SeatStatus other) {
        return new SeatChange(rewardId, seat, other, fundingId);
    }
}
