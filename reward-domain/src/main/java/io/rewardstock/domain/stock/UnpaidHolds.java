package io.rewardstock.domain.stock;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.catalog.LoadedValues;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The holds that backers have made through their pages. Only those of backers who are asking for more are loaded. */
public final class UnpaidHolds {
    private final LoadedValues<UUID, Map<UUID, Reservation>> byUser = new LoadedValues<>("The unpaid holds of");
    private final Set<UUID> loaded = new HashSet<>();

    public void load(Collection<UUID> userIds, List<Reservation> found) {
        loaded.addAll(userIds);
        userIds.forEach(userId -> byUser.put(userId, new HashMap<>()));
        found.forEach(hold -> count(hold, 1));
    }

    public Collection<Reservation> of(UUID userId) {
        return requireNonNull(byUser.get(userId)).values();
    }

    void count(Reservation reservation, int sign) {
        if (reservation.origin().owner().isPage()
                && reservation.status() == Status.PENDING
                && loaded.contains(reservation.userId())) {
            requireNonNull(byUser.get(reservation.userId()))
                    .compute(reservation.fundingId(), (id, old) -> sign > 0 ? reservation : null);
        }
    }
}
