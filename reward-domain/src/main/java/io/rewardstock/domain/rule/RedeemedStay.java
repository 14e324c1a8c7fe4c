package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.Optional;

/** What has been shipped or used never returns to stock, and its seats do not move. */
final class RedeemedStay implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        return cart.redemptions().all().isEmpty()
                ? Optional.empty()
                : cart.redemptions().latest(used -> !used.units().stream().allMatch(units -> stay(cart, units)));
    }

    private static boolean stay(Cart cart, Redemption.Units units) {
        if (!units.seats().isEmpty()) {
            return units.seats().stream().allMatch(seat -> cart.seating().stays(units.rewardId(), seat));
        }
        return cart.quote().stream()
                        .filter(units::of)
                        .mapToInt(ReservedItem::quantity)
                        .sum()
                >= cart.owned().stream()
                        .filter(units::of)
                        .mapToInt(ReservedItem::redeemed)
                        .sum();
    }
}
