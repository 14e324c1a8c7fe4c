package io.rewardstock.domain.reservation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Units that are waiting to be dealt out, oldest first. */
public final class Lots {
    /** Up to this many units are followed singly where rounding matters. A larger lot's units may each be out by the smallest coin. */
    private static final int FEW = 100;

    private final Deque<Lot> left;

    public Lots(List<Lot> lots) {
        left = new ArrayDeque<>(lots);
    }

    /** The oldest, or all if it has fewer. */
    public List<Lot> take(int units) {
        List<Lot> taken = new ArrayList<>();
        for (int missing = units; missing > 0 && !left.isEmpty(); ) {
            Lot next = left.remove();
            if (next.quantity() <= missing) {
                taken.add(next);
                missing -= next.quantity();
            } else {
                putBack(next.quantity() <= FEW && !next.even() ? next.units() : next.split(missing));
            }
        }
        return taken;
    }

    /** Those that have any of these seats. */
    public List<Lot> take(Collection<String> seats) {
        Map<Boolean, List<Lot>> units = rest().stream()
                .flatMap(lot -> lot.seats().isEmpty() ? Stream.of(lot) : lot.units().stream())
                .collect(partitioningBy(lot -> !Collections.disjoint(lot.seats(), seats)));
        left.addAll(units.get(false));
        return requireNonNull(units.get(true));
    }

    public List<Lot> rest() {
        return take(Integer.MAX_VALUE);
    }

    public static int quantity(List<Lot> lots) {
        return lots.stream().mapToInt(Lot::quantity).sum();
    }

    /** Throws {@link ArithmeticException} on overflow. */
    public static long amount(List<Lot> lots) {
        return lots.stream().mapToLong(Lot::amount).reduce(0, Math::addExact);
    }

    /** What each payment covers of them all. */
    public static Map<Integer, Long> shares(List<Lot> lots) {
        Map<Integer, Long> shares = new TreeMap<>();
        lots.forEach(lot -> lot.shares().forEach((payment, share) -> shares.merge(payment, share, Long::sum)));
        return shares;
    }

    /** A lot for each unit, unless there are many. */
    public static List<Lot> singly(List<Lot> lots) {
        return quantity(lots) > FEW
                ? lots
                : lots.stream().flatMap(lot -> lot.units().stream()).toList();
    }

    /**
     * Covers what is unpaid, oldest unit first, as far as the money goes.
     *
     * @param money by payment, in the order to spend it. What is spent is taken off
     */
    public static List<Lot> pay(List<Lot> lots, Map<Integer, Long> money) {
        List<Lot> result = new ArrayList<>();
        Lots queue = new Lots(singly(lots));
        money.values().removeIf(amount -> amount == 0);
        while (!queue.left.isEmpty()) {
            Lot lot = queue.left.remove();
            long missing = lot.shares().getOrDefault(Lot.UNPAID, 0L);
            if (missing == 0 || money.isEmpty()) {
                result.add(lot);
                continue;
            }
            Map.Entry<Integer, Long> next = money.entrySet().iterator().next();
            if (next.getValue() < missing && lot.quantity() > 1) {
                int covered = (int) ((double) next.getValue() / missing * lot.quantity());
                queue.putBack(lot.split(Math.max(1, Math.min(covered, lot.quantity() - 1))));
                continue;
            }
            long spent = Math.min(missing, next.getValue());
            Map<Integer, Long> shares = new TreeMap<>(lot.shares());
            shares.put(Lot.UNPAID, missing - spent);
            shares.merge(next.getKey(), spent, Long::sum);
            money.computeIfPresent(next.getKey(), (payment, amount) -> amount == spent ? null : amount - spent);
            queue.left.addFirst(lot.withPaid(shares));
        }
        return result;
    }

    /** Covers all that is unpaid with one payment. */
    public static List<Lot> pay(List<Lot> lots, int payment) {
        return pay(lots, new HashMap<>(Map.of(payment, Long.MAX_VALUE)));
    }

    /** Gives the lots that have no seats those that no other lot has, in order. */
    static List<Lot> seated(List<Lot> lots, List<String> seats) {
        List<String> free = new ArrayList<>(seats);
        lots.forEach(lot -> free.removeAll(lot.seats()));
        Iterator<String> next = free.iterator();
        return lots.stream()
                .map(lot -> seats.isEmpty()
                        ? lot.withSeats(seats)
                        : lot.seats().isEmpty()
                                ? lot.withSeats(Stream.generate(next::next)
                                        .limit(lot.quantity())
                                        .toList())
                                : lot)
                .toList();
    }

    /** As few as say the same. */
    static List<Lot> joined(List<Lot> lots) {
        Deque<Lot> joined = new ArrayDeque<>();
        for (Lot lot : lots) {
            Optional<Lot> both =
                    joined.isEmpty() ? Optional.empty() : joined.getLast().joined(lot);
            both.ifPresent(one -> joined.removeLast());
            joined.add(both.orElse(lot));
        }
        return List.copyOf(joined);
    }

    private void putBack(List<Lot> parts) {
        for (int i = parts.size() - 1; i >= 0; i--) {
            left.addFirst(parts.get(i));
        }
    }
}
