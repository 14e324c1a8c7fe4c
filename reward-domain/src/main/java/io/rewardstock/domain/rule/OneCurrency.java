package io.rewardstock.domain.rule;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.cart.Line;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/** A total is a sum of one currency. A reservation that has two already may keep them. */
final class OneCurrency implements Rule {
    @Override
    public Optional<Refusal> check(Cart cart) {
        UUID first = cart.lines().get(0).reward().projectId();
        for (Line line : cart.lines()) {
            if (!line.reward().projectId().equals(first)) {
                Set<String> wanted = currencies(cart, cart.items().stream().map(Item::rewardId));
                return wanted.size() == 1
                                || currencies(cart, cart.owned().stream().map(ReservedItem::rewardId))
                                        .containsAll(wanted)
                        ? Optional.empty()
                        : Refusal.invalid(
                                        "items",
                                        "must be of one currency, and these are in " + String.join(" and ", wanted))
                                .found();
            }
        }
        return Optional.empty();
    }

    private static Set<String> currencies(Cart cart, Stream<UUID> rewardIds) {
        return new TreeSet<>(rewardIds
                .map(id -> cart.set()
                        .projects()
                        .currency(cart.catalog().knownReward(id).projectId()))
                .toList());
    }
}
