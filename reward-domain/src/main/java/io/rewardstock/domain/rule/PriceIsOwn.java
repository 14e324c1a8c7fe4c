package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;
import java.util.UUID;

/** A price is kept only of the reservation's own item, and within its project. */
final class PriceIsOwn implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        return Refusal.firstOf(
                cart.keepPriceOf().entrySet(),
                kept -> check(cart, cart.lines().get(kept.getKey()).reward().projectId(), kept.getValue()));
    }

    private static Optional<Refusal> check(Cart cart, UUID projectId, UUID itemId) {
        return cart.owned().stream()
                        .anyMatch(item -> item.reservationId().equals(itemId)
                                && cart.catalog()
                                        .knownReward(item.rewardId())
                                        .projectId()
                                        .equals(projectId))
                ? Optional.empty()
                : Code.NOT_IN_RESERVATION.found("keepPriceOf names " + itemId
                        + ", which is no item of this reservation in project " + projectId);
    }
}
