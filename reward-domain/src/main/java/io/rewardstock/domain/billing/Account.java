package io.rewardstock.domain.billing;

import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * A reservation as billing sees it.
 *
 * @param amounts what each of its rewards costs while it is confirmed, and otherwise empty
 */
public record Account(UUID fundingId, UUID userId, Map<UUID, Long> amounts) {
    public static Account of(Reservation reservation) {
        Map<UUID, Long> amounts = new LinkedHashMap<>(4);
        if (reservation.status() == Status.CONFIRMED) {
            reservation.items().forEach(item -> amounts.merge(item.rewardId(), item.itemAmount(), Long::sum));
        }
        return new Account(reservation.fundingId(), reservation.userId(), amounts);
    }

    Payment payment(UUID projectId, long amount) {
        return new Payment(projectId, fundingId, userId, amount);
    }
}
