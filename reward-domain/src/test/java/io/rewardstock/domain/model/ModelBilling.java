package io.rewardstock.domain.model;

import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.reservation.BillingEntry;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Money a coin at a time. Each paid reservation has a pile of coins, and each coin remembers who paid it. */
final class ModelBilling {
    /** By "funding user", with a sign for what they were charged or refunded. */
    final Map<String, Long> moved = new TreeMap<>();

    /** Charges the owner for the coins that are missing, or refunds the top ones. */
    void balance(ModelReservation reservation) {
        long due = reservation.is("CONFIRMED") ? reservation.amount() : 0;
        while (reservation.coins.size() < due) {
            reservation.coins.add(reservation.funding + " " + reservation.user);
            moved.merge("+" + reservation.funding + " " + reservation.user, 1L, Long::sum);
        }
        while (reservation.coins.size() > due) {
            moved.merge("-" + reservation.coins.remove(reservation.coins.size() - 1), 1L, Long::sum);
        }
    }

    static void giveAway(ModelReservation from, ModelReservation part) {
        List<String> top = from.coins.subList(from.coins.size() - (int) part.amount(), from.coins.size());
        part.coins.addAll(top);
        top.clear();
    }

    /** The service's entries in the same form. */
    static Map<String, Long> of(List<BillingEntry> entries) {
        return entries.stream()
                .collect(toMap(
                        entry -> (entry.amount() > 0 ? "+" : "-")
                                + entry.payerFundingId().getLeastSignificantBits() + " "
                                + entry.payerUserId().getLeastSignificantBits(),
                        entry -> Math.abs(entry.amount()),
                        Long::sum,
                        TreeMap::new));
    }
}
