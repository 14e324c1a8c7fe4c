package io.rewardstock.domain.reservation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Units of one reward and option, and what they cost.
 *
 * @param lots the units by the price that they were taken at, oldest first; empty when one price covers them all
 * @param houseSeats those of its seats that staff took through a block
 * @param redeemed with {@code redeemedSeats}, what its reservation's redemptions come to. Events and reports read it here
 */
public record ReservedItem(
        UUID reservationId,
        UUID rewardId,
        @Nullable UUID optionId,
        int quantity,
        long itemAmount,
        List<String> seats,
        List<Lot> lots,
        List<String> houseSeats,
        int redeemed,
        List<String> redeemedSeats) {

    private static final int MAX_LOTS = 100;

    public record Lot(int quantity, long amount) {
        /** The price of its first {@code units} units. The amount need not divide evenly, and the shares always add up to it. */
        long amountOf(int units) {
            return amount / quantity * units + amount % quantity * units / quantity;
        }
    }

    public ReservedItem {
        lots = lots == null || lots.size() < 2 ? List.of() : List.copyOf(lots);
        houseSeats = houseSeats == null ? List.of() : houseSeats;
        redeemedSeats = redeemedSeats == null ? List.of() : redeemedSeats;
    }

    public static long total(List<ReservedItem> items) {
        long total = 0;
        for (ReservedItem item : items) {
            total += item.itemAmount;
        }
        return total;
    }

    public static ReservedItem costing(UUID reservationId, Item item, long amount) {
        return new ReservedItem(
                reservationId,
                item.rewardId(),
                item.optionId(),
                item.quantity(),
                amount,
                List.of(),
                List.of(),
                List.of(),
                0,
                List.of());
    }

    /** What each unit cost, oldest first. */
    public long[] unitPrices() {
        return (lots.isEmpty() ? List.of(new Lot(quantity, itemAmount)) : lots)
                .stream()
                        .flatMapToLong(lot -> IntStream.range(0, lot.quantity())
                                .mapToLong(unit -> lot.amountOf(unit + 1) - lot.amountOf(unit)))
                        .toArray();
    }

    /** The same stock with one unit at each of these prices, and no seats yet. Throws {@link ArithmeticException} on overflow. */
    public ReservedItem at(UUID id, long[] prices) {
        List<Lot> runs = lotsOf(prices, 0);
        if (runs.size() > MAX_LOTS) {
            // The shares of an amount that does not divide evenly differ by one, and could each become a lot.
            runs = lotsOf(prices, 1);
        }
        long amount = runs.stream().mapToLong(Lot::amount).reduce(0, Math::addExact);
        return new ReservedItem(
                id, rewardId, optionId, prices.length, amount, List.of(), runs, List.of(), 0, List.of());
    }

    private static List<Lot> lotsOf(long[] prices, int tolerance) {
        List<Lot> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= prices.length; end++) {
            if (end == prices.length || Math.abs(prices[end] - prices[start]) > tolerance) {
                runs.add(new Lot(end - start, Arrays.stream(prices, start, end).reduce(0, Math::addExact)));
                start = end;
            }
        }
        return runs;
    }

    public boolean sameStockAs(Item item) {
        return rewardId.equals(item.rewardId()) && Objects.equals(optionId, item.optionId());
    }

    public ReservedItem withSeats(List<String> newSeats, List<String> newHouseSeats) {
        return new ReservedItem(
                reservationId,
                rewardId,
                optionId,
                quantity,
                itemAmount,
                newSeats,
                lots,
                newHouseSeats,
                redeemed,
                redeemedSeats);
    }

    ReservedItem withRedeemed(int units, List<String> usedSeats) {
        return new ReservedItem(
                reservationId, rewardId, optionId, quantity, itemAmount, seats, lots, houseSeats, units, usedSeats);
    }

    boolean isRedeemed(int unit) {
        return seats.isEmpty() ? unit < redeemed : redeemedSeats.contains(seats.get(unit));
    }

    /** The request for exactly these units and seats. */
    public Item asItem() {
        return new Item(rewardId, optionId, quantity, seats, false);
    }
}
