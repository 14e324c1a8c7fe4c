package io.rewardstock.domain.billing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ties prices to seats and payments to units, for a reservation that release 1.3 or earlier stored. The units take the payments
 * oldest first, in the order in which its history added them.
 */
public final class UnitReplay {
    /** @param added rises with each step and each item */
    private record Unit(int added, UUID itemId, @Nullable String seat) {}

    private final Map<UUID, List<Unit>> units = new HashMap<>();
    private int added;

    /** Takes the steps in order. */
    public void next(EventType type, List<ReservedItem> items) {
        for (ReservedItem item : items) {
            List<Unit> own = units.computeIfAbsent(item.reservationId(), id -> new ArrayList<>());
            List<String> had = own.stream().map(Unit::seat).toList();
            Deque<String> fresh = new ArrayDeque<>(
                    item.seats().stream().filter(seat -> !had.contains(seat)).toList());
            if (!item.seats().isEmpty()) {
                own.replaceAll(unit -> item.seats().contains(unit.seat())
                        ? unit
                        : new Unit(unit.added(), unit.itemId(), fresh.poll()));
                own.removeIf(unit -> unit.seat() == null);
            } else if (own.size() > item.quantity()) {
                // A transfer took the oldest units that were not redeemed, and a change the newest.
                int from = type == EventType.TRANSFERRED ? item.redeemed() : item.quantity();
                own.subList(from, from + own.size() - item.quantity()).clear();
            }
            for (added++; own.size() < item.quantity(); ) {
                own.add(new Unit(added, item.reservationId(), fresh.poll()));
            }
        }
    }

    /** The items of the last step, with their lots. */
    public List<ReservedItem> assign(
            List<ReservedItem> items, List<Payment> payments, Function<UUID, UUID> projectOfReward) {
        Map<UUID, Map<Integer, Long>> money = new HashMap<>();
        for (Payment payment : payments) {
            Map<Integer, Long> own = money.computeIfAbsent(payment.projectId(), id -> new TreeMap<>());
            own.put(own.size(), payment.amount());
        }
        Map<UUID, ReservedItem> byId = items.stream().collect(toMap(ReservedItem::reservationId, item -> item));
        Map<UUID, Lots> prices =
                items.stream().collect(toMap(ReservedItem::reservationId, item -> new Lots(item.allLots())));
        Map<UUID, List<Lot>> paid = new HashMap<>();
        items.stream()
                .flatMap(item -> requireNonNull(units.get(item.reservationId())).stream())
                .collect(groupingBy(Unit::added, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(together -> {
                    ReservedItem item = requireNonNull(byId.get(together.get(0).itemId()));
                    List<Lot> lots = requireNonNull(prices.get(item.reservationId())).take(together.size()).stream()
                            .map(lot -> Lot.unpaid(lot.quantity(), lot.amount()))
                            .toList();
                    List<String> seats = together.stream()
                            .flatMap(unit -> Stream.ofNullable(unit.seat()))
                            .toList();
                    lots = item.withLots(lots, seats).allLots();
                    lots = payments.isEmpty()
                            ? Lots.pay(lots, 0)
                            : Lots.pay(
                                    lots, money.getOrDefault(projectOfReward.apply(item.rewardId()), new TreeMap<>()));
                    if (Lots.shares(lots).containsKey(Lot.UNPAID)) {
                        throw new IllegalStateException("Its payments do not cover reward " + item.rewardId());
                    }
                    paid.computeIfAbsent(item.reservationId(), id -> new ArrayList<>())
                            .addAll(lots);
                });
        return items.stream()
                .map(item -> item.withLots(requireNonNull(paid.get(item.reservationId()))))
                .toList();
    }
}
