package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.Optional;

final class AmountFits implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        try {
            long total = 0;
            for (ReservedItem item : cart.quote()) {
                total = Math.addExact(total, item.itemAmount());
            }
            return Optional.empty();
        } catch (ArithmeticException overflow) {
            return Refusal.amountTooLarge().found();
        }
    }
}
