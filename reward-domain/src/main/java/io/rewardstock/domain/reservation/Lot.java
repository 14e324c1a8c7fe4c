package io.rewardstock.domain.reservation;

import static java.util.stream.Collectors.toMap;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Units of one item that share a price and payers. An amount need not divide evenly: 1,000 for three units is 333, 333 and 334.
 *
 * @param paid how much of the amount each payment covers, by its place among the reservation's payments in the item's project. It is
 *     empty when the first payment covers it all, so an order that only its owner has paid for stores none
 * @param seats one for each unit. A stored lot has none if they follow the order of its item's seats
 */
public record Lot(int quantity, long amount, Map<Integer, Long> paid, List<String> seats) {
    /** In place of a payment, while a change is being decided: what the change has yet to find money for. */
    public static final int UNPAID = Integer.MAX_VALUE;

    public Lot {
        Map<Integer, Long> shares = new TreeMap<>(paid == null ? Map.of() : paid);
        shares.values().removeIf(share -> share == 0);
        paid = shares.isEmpty() || shares.keySet().equals(Set.of(0)) ? Map.of() : shares;
        seats = seats == null ? List.of() : List.copyOf(seats);
    }

    public static Lot unpaid(int quantity, long amount) {
        return new Lot(quantity, amount, Map.of(UNPAID, amount), List.of());
    }

    /** {@link #paid} in full, oldest payment first. */
    public Map<Integer, Long> shares() {
        return paid.isEmpty() && amount > 0 ? Map.of(0, amount) : paid;
    }

    public Lot withPaid(Map<Integer, Long> shares) {
        return new Lot(quantity, amount, shares, seats);
    }

    public Lot withSeats(List<String> other) {
        return new Lot(quantity, amount, paid, other);
    }

    /** Whether all of its units have exactly the same price and shares. */
    boolean even() {
        return shares().values().stream().allMatch(share -> share % quantity == 0);
    }

    /** Its first units, and the others. */
    List<Lot> split(int units) {
        return split(units, amountOf(units));
    }

    /** A lot for each unit. */
    public List<Lot> units() {
        List<Lot> units = new ArrayList<>(quantity);
        Lot rest = this;
        for (int unit = 1; unit < quantity; unit++) {
            List<Lot> parts = rest.split(1, amountOf(unit) - amountOf(unit - 1));
            units.add(parts.get(0));
            rest = parts.get(1);
        }
        units.add(rest);
        return units;
    }

    /** One lot in place of this and the next, if each unit keeps its price and shares in it. */
    Optional<Lot> joined(Lot next) {
        if (!even() || !next.even() || !sharesOfOne().equals(next.sharesOfOne())) {
            return Optional.empty();
        }
        Map<Integer, Long> shares = new TreeMap<>(shares());
        next.shares().forEach((payment, share) -> shares.merge(payment, share, Math::addExact));
        return Optional.of(new Lot(
                quantity + next.quantity,
                Math.addExact(amount, next.amount),
                shares,
                Stream.concat(seats.stream(), next.seats.stream()).toList()));
    }

    private Map<Integer, Long> sharesOfOne() {
        return shares().entrySet().stream().collect(toMap(Map.Entry::getKey, share -> share.getValue() / quantity));
    }

    private long amountOf(int units) {
        return amount / quantity * units + amount % quantity * units / quantity;
    }

    /** Each payment is divided as the amount is. Rounding their running sum keeps every part within its payment. */
    private List<Lot> split(int units, long firstAmount) {
        Map<Integer, Long> first = new TreeMap<>();
        Map<Integer, Long> rest = new TreeMap<>();
        long sum = 0;
        long given = 0;
        for (Map.Entry<Integer, Long> share : paid.entrySet()) {
            sum += share.getValue();
            long part = BigInteger.valueOf(sum)
                            .multiply(BigInteger.valueOf(firstAmount))
                            .divide(BigInteger.valueOf(amount))
                            .longValue()
                    - given;
            first.put(share.getKey(), part);
            rest.put(share.getKey(), share.getValue() - part);
            given += part;
        }
        int seated = Math.min(units, seats.size());
        return List.of(
                new Lot(units, firstAmount, first, seats.subList(0, seated)),
                new Lot(quantity - units, amount - firstAmount, rest, seats.subList(seated, seats.size())));
    }
}
