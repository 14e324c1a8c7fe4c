package io.rewardstock.domain.cart;

import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An item with the reward and option that it names.
 *
 * @param earlier the reserved item that it continues, if any
 */
public record Line(
        Item item,
        Reward reward,
        @Nullable RewardOption option,
        @Nullable ReservedItem earlier) {

    /** At its stated amount, or with all its units at today's price. Throws {@link ArithmeticException} on overflow. */
    ReservedItem quote() {
        Long stated = item.itemAmount();
        return ReservedItem.costing(
                earlier == null ? UUID.randomUUID() : earlier.reservationId(),
                item,
                stated != null ? stated : Math.multiplyExact(todaysPrice(), item.quantity()));
    }

    long todaysPrice() {
        return Math.addExact(
                reward.terms().price(), option == null ? 0 : option.terms().additionalPrice());
    }

    public @Nullable String category() {
        return RewardOption.categoryOf(option);
    }

    /** Whether staff gave it this seat through a block. It may then take the seat again after its hold has expired. */
    boolean hadHouseSeat(String seat) {
        return earlier != null && earlier.houseSeats().contains(seat);
    }
}
