package io.rewardstock.domain.cart;

import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Gives each item the old one that it continues: first by the same seats, then the same quantity, then the same stock. */
final class Pairing {
    private static final List<BiPredicate<ReservedItem, Item>> PASSES = List.of(
            (was, item) -> !item.seats().isEmpty() && was.seats().equals(item.seats()),
            (was, item) -> was.quantity() == item.quantity(),
            (was, item) -> item.quantity() > 0,
            (was, item) -> true);

    private Pairing() {}

    static List<@Nullable ReservedItem> of(List<ReservedItem> old, List<Item> items) {
        List<@Nullable ReservedItem> paired = new ArrayList<>(Collections.nCopies(items.size(), null));
        List<ReservedItem> left = new ArrayList<>(old);
        for (BiPredicate<ReservedItem, Item> pass : PASSES) {
            for (int i = 0; i < items.size(); i++) {
                for (int j = 0; j < left.size() && paired.get(i) == null; j++) {
                    if (left.get(j).sameStockAs(items.get(i)) && pass.test(left.get(j), items.get(i))) {
                        paired.set(i, left.remove(j));
                    }
                }
            }
        }
        return paired;
    }
}
