package io.rewardstock.domain.reservation;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Units of one reward and option, and what they cost.
 *
 * @param lots as they are stored, which is none when one plain lot covers all the units. {@link #allLots} fills them in
 * @param houseSeats those of its seats that staff took through a block
 * @param redeemed with {@code redeemedSeats}, what its reservation's redemptions come to. Events and reports read it here
 * @param cancelledWith for a redeemed add-on, the main reward whose cancellation covers it, since that reward may have left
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
        List<String> redeemedSeats,
        @Nullable UUID cancelledWith) {

    public ReservedItem {
        lots = lots == null
                        || (lots.size() == 1
                                && lots.get(0).paid().isEmpty()
                                && lots.get(0).seats().isEmpty())
                ? List.of()
                : List.copyOf(lots);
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
                List.of(),
                null);
    }

    /** Its units with their prices, payers and seats, oldest first. */
    public List<Lot> allLots() {
        return Lots.seated(lots.isEmpty() ? List.of(new Lot(quantity, itemAmount, Map.of(), List.of())) : lots, seats);
    }

    /** The same item with other units, on those of its seats that they have. */
    public ReservedItem withLots(List<Lot> units) {
        List<String> own = units.stream().flatMap(lot -> lot.seats().stream()).toList();
        return withLots(units, seats.stream().filter(own::contains).toList());
    }

    /** Lots that have no seats get the rest of these. Throws {@link ArithmeticException} on overflow. */
    public ReservedItem withLots(List<Lot> units, List<String> newSeats) {
        List<Lot> seated = Lots.seated(units, newSeats);
        boolean inOrder =
                seated.stream().flatMap(lot -> lot.seats().stream()).toList().equals(newSeats);
        return new ReservedItem(
                reservationId,
                rewardId,
                optionId,
                Lots.quantity(units),
                Lots.amount(units),
                newSeats,
                Lots.joined(inOrder ? Lots.seated(units, List.of()) : seated),
                houseSeats.stream().filter(newSeats::contains).toList(),
                redeemed,
                redeemedSeats,
                cancelledWith);
    }

    /** Takes its redeemed units out of these. Units without seats are redeemed oldest first. */
    public List<Lot> takeRedeemed(Lots units) {
        return seats.isEmpty() ? units.take(redeemed) : units.take(redeemedSeats);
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
                redeemedSeats,
                cancelledWith);
    }

    public ReservedItem withCancelled(@Nullable UUID mainRewardId) {
        return new ReservedItem(
                reservationId,
                rewardId,
                optionId,
                quantity,
                itemAmount,
                seats,
                lots,
                houseSeats,
                redeemed,
                redeemedSeats,
                mainRewardId);
    }

    ReservedItem withRedeemed(int units, List<String> usedSeats) {
        return new ReservedItem(
                reservationId,
                rewardId,
                optionId,
                quantity,
                itemAmount,
                seats,
                lots,
                houseSeats,
                units,
                usedSeats,
                cancelledWith);
    }

    /** The request for exactly these units and seats. */
    public Item asItem() {
        return new Item(rewardId, optionId, quantity, seats, false);
    }
}
