package io.rewardstock.domain.reservation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Units of one reward and option, and what they cost.
 *
 * @param lots the units by the price that they were taken at, oldest first; empty when one price covers them all
 * @param houseSeats those of its seats that staff took through a block
 */
public record ReservedItem(
        UUID reservationId,
        UUID rewardId,
        @Nullable UUID optionId,
        int quantity,
        long itemAmount,
        List<String> seats,
        List<Lot> lots,
        List<String> houseSeats) {

    public record Lot(int quantity, long amount) {
        /** Pro rata, since an item that was stored without its lots may hold several prices. */
        Lot first(int units) {
            return new Lot(units, amount / quantity * units + amount % quantity * units / quantity);
        }
    }

    public ReservedItem {
        lots = lots == null || lots.size() < 2 ? List.of() : List.copyOf(lots);
        houseSeats = houseSeats == null ? List.of() : houseSeats;
    }

    public static long total(List<ReservedItem> items) {
        long total = 0;
        for (ReservedItem item : items) {
            total += item.itemAmount;
        }
        return total;
    }

    /** Throws {@link ArithmeticException} on overflow. */
    public static ReservedItem priced(UUID reservationId, Item item, long unitPrice) {
        long amount = Math.multiplyExact(unitPrice, item.quantity());
        return new ReservedItem(
                reservationId,
                item.rewardId(),
                item.optionId(),
                item.quantity(),
                amount,
                List.of(),
                List.of(),
                List.of());
    }

    /** Units that stay keep their price, added ones cost today's, and those added last go first. It has no seats yet. */
    public ReservedItem resized(int newQuantity, LongSupplier todaysPrice) {
        List<Lot> kept = new ArrayList<>();
        int left = newQuantity;
        for (Lot lot : lots.isEmpty() ? List.of(new Lot(quantity, itemAmount)) : lots) {
            if (left > 0) {
                kept.add(lot.first(Math.min(left, lot.quantity())));
            }
            left -= lot.quantity();
        }
        if (left > 0) {
            kept.add(new Lot(left, Math.multiplyExact(todaysPrice.getAsLong(), left)));
        }
        long amount = kept.stream().mapToLong(Lot::amount).reduce(0, Math::addExact);
        return new ReservedItem(reservationId, rewardId, optionId, newQuantity, amount, List.of(), kept, List.of());
    }

    public boolean sameStockAs(Item item) {
        return rewardId.equals(item.rewardId()) && Objects.equals(optionId, item.optionId());
    }

    public ReservedItem withSeats(List<String> newSeats, List<String> newHouseSeats) {
        return new ReservedItem(reservationId, rewardId, optionId, quantity, itemAmount, newSeats, lots, newHouseSeats);
    }

    /** The request for exactly these units and seats. */
    public Item asItem() {
        return new Item(rewardId, optionId, quantity, seats, false);
    }
}
