package io.rewardstock.domain.reservation;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record ReservedItem(
        UUID reservationId, UUID rewardId, @Nullable UUID optionId, int quantity, long itemAmount, List<String> seats) {

    public long unitPrice() {
        return itemAmount / quantity;
    }

    public boolean sameStockAs(Item item) {
        return rewardId.equals(item.rewardId()) && Objects.equals(optionId, item.optionId());
    }

    public ReservedItem withSeats(List<String> newSeats) {
        return new ReservedItem(reservationId, rewardId, optionId, quantity, itemAmount, newSeats);
    }

    /** The request for exactly these units and seats. */
    public Item asItem() {
        return new Item(rewardId, optionId, quantity, seats, false);
    }
}
