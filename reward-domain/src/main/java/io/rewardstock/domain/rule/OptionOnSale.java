package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.RewardOption;
import java.util.Optional;
import java.util.UUID;

/** An option that is off sale keeps the units that are out, and gains none. */
final class OptionOnSale implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        for (Line line : cart.lines()) {
            RewardOption option = line.option();
            if (option != null && !option.terms().onSale() && increases(cart, option.id())) {
                return Code.SALE_CLOSED.found("Option " + option.id() + " is not on sale");
            }
        }
        return Optional.empty();
    }

    private static boolean increases(Cart cart, UUID optionId) {
        return cart.items().stream()
                        .filter(item -> optionId.equals(item.optionId()))
                        .mapToInt(Item::quantity)
                        .sum()
                > cart.owned().stream()
                        .filter(item -> optionId.equals(item.optionId()))
                        .mapToInt(ReservedItem::quantity)
                        .sum();
    }
}
