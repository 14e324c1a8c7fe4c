package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.Optional;

/** A reservation that was stored with more units may keep them, or have fewer. */
final class UnitsFit implements Rule {
    private static final int MAX_UNITS = 10_000;

    @Override
    public Optional<Refusal> check(Cart cart) {
        int units = 0;
        for (Item item : cart.items()) {
            units += item.quantity();
        }
        return units <= MAX_UNITS
                        || units
                                <= cart.owned().stream()
                                        .mapToInt(ReservedItem::quantity)
                                        .sum()
                ? Optional.empty()
                : Code.TOO_LARGE.found(
                        "A reservation may have " + MAX_UNITS + " units over all its items, not " + units);
    }
}
