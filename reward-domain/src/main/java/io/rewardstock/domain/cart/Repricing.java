package io.rewardstock.domain.cart;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Gives a line a stated amount. Money stays on the unit that it paid for, as far as that unit's new price allows. */
final class Repricing {
    private Repricing() {}

    /**
     * A rise is spread over the whole line. A fall comes off the redeemed units first, and goes back to the latest payment first.
     *
     * @param added how many of the units that are not redeemed are new, and have no price yet
     * @param settled the payments whose money has moved already. A fall comes from those before any other, on whichever unit
     */
    static List<Lot> of(
            List<Lot> all, List<Lot> redeemed, List<Lot> others, int added, long amount, IntPredicate settled) {
        long fall = Lots.amount(all) - amount;
        if (fall <= 0) {
            return fall == 0 && added == 0 ? all : spread(all, amount, Lots.shares(all));
        }
        List<Map<Integer, Long>> money = List.of(Lots.shares(redeemed), Lots.shares(others));
        for (IntPredicate first : List.of(settled, settled.negate())) {
            for (Map<Integer, Long> group : money) {
                for (int payment : group.keySet().stream()
                        .filter(first::test)
                        .sorted(Comparator.reverseOrder())
                        .toList()) {
                    long taken = Math.min(fall, requireNonNull(group.get(payment)));
                    group.merge(payment, -taken, Long::sum);
                    fall -= taken;
                }
            }
        }
        return Stream.concat(lowered(redeemed, 0, money.get(0)).stream(), lowered(others, added, money.get(1)).stream())
                .toList();
    }

    private static List<Lot> lowered(List<Lot> lots, int added, Map<Integer, Long> money) {
        long amount = money.values().stream().mapToLong(Long::longValue).sum();
        return amount == Lots.amount(lots) && added == 0 ? lots : spread(lots, amount, money);
    }

    /** Divides the amount evenly. Each unit keeps what it can of its own payments, and what is over goes to the others. */
    private static List<Lot> spread(List<Lot> lots, long amount, Map<Integer, Long> money) {
        Lots prices = new Lots(List.of(Lot.unpaid(Lots.quantity(lots), amount)));
        List<Lot> repriced = new ArrayList<>();
        for (Lot lot : Lots.singly(lots)) {
            long price = Lots.amount(prices.take(lot.quantity()));
            Map<Integer, Long> shares = new TreeMap<>();
            long missing = price;
            for (Map.Entry<Integer, Long> own : lot.shares().entrySet()) {
                long kept = Math.min(missing, Math.min(own.getValue(), requireNonNull(money.get(own.getKey()))));
                shares.put(own.getKey(), kept);
                money.merge(own.getKey(), -kept, Long::sum);
                missing -= kept;
            }
            shares.put(Lot.UNPAID, missing);
            repriced.add(new Lot(lot.quantity(), price, shares, lot.seats()));
        }
        return Lots.pay(repriced, money);
    }
}
