package io.rewardstock.domain.stock;

import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An item with the reward and option that it names.
 *
 * @param earlier the reserved item that it continues, if any
 */
record Line(
        Item item,
        Reward reward,
        @Nullable RewardOption option,
        @Nullable ReservedItem earlier) {

    /** Throws {@link ArithmeticException} on overflow. */
    long amount(boolean atEarlierPrice) {
        long unitPrice = atEarlierPrice && earlier != null
                ? earlier.unitPrice()
                : Math.addExact(
                        reward.terms().price(),
                        option == null ? 0 : option.terms().additionalPrice());
        return Math.multiplyExact(unitPrice, item.quantity());
    }

    /** The seats to take: those named, or the earlier ones if none are named and the quantity stays. */
    List<String> seats() {
        return item.seats().isEmpty() && earlier != null && earlier.quantity() == item.quantity()
                ? earlier.seats()
                : item.seats();
    }
}
