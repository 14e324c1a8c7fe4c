package io.rewardstock.domain.cart;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The units of a hold that a change adds to a paid order. They are taken out of the change's items, so that what remains is an ordinary
 * change of the order, and are then put into its result with the hold's seats and prices.
 */
public final class HeldUnits {

    private final Reservation hold;
    private final List<Item> items;

    /** For each item, the hold's units that go into it. */
    private final List<List<Lot>> lots = new ArrayList<>();

    private @Nullable ReservedItem leftOut;

    /** Of several items with the same stock, the units go to those that name their seats, then to those that grow, and then to the last. */
    public HeldUnits(Reservation order, Reservation hold, List<Item> items) {
        this.hold = hold;
        this.items = items;
        List<@Nullable ReservedItem> earlier = Pairing.of(order.items(), items);
        items.forEach(item -> lots.add(new ArrayList<>()));
        for (ReservedItem held : hold.items()) {
            Lots left = new Lots(held.allLots());
            List<Integer> sameStock = IntStream.iterate(items.size() - 1, i -> i >= 0, i -> i - 1)
                    .filter(i -> held.sameStockAs(items.get(i)))
                    .boxed()
                    .toList();
            sameStock.forEach(i -> lots.get(i).addAll(left.take(items.get(i).seats())));
            // Redemptions without seats count against the first units, so the new ones must come last.
            if (order.items().stream()
                    .noneMatch(own -> own.sameStockAs(held.asItem())
                            && own.redeemed() > own.redeemedSeats().size())) {
                sameStock.forEach(i -> fill(i, left, earlier.get(i)));
            }
            sameStock.forEach(i -> fill(i, left, null));
            leftOut = left.rest().isEmpty() ? leftOut : held;
        }
    }

    private void fill(int index, Lots left, @Nullable ReservedItem staying) {
        Item item = items.get(index);
        if (item.seats().isEmpty()) {
            lots.get(index)
                    .addAll(left.take(item.quantity()
                            - Lots.quantity(lots.get(index))
                            - (staying == null ? 0 : staying.quantity())));
        }
    }

    /** The items must have all of the hold's units, and leave their prices alone. */
    public Optional<Refusal> check(Set<Integer> keepingPrices) {
        for (int i = 0; i < items.size(); i++) {
            if (!lots.get(i).isEmpty() && (items.get(i).itemAmount() != null || keepingPrices.contains(i))) {
                return Refusal.invalid(
                                "items[" + i + "]." + (keepingPrices.contains(i) ? "keepPriceOf" : "itemAmount"),
                                "cannot go with units of the hold, which keep its price. State an amount on the hold")
                        .found();
            }
        }
        return leftOut == null
                ? Optional.empty()
                : Code.NOT_IN_RESERVATION.found(
                        "The items must include all of hold " + hold.fundingId() + ", which has "
                                + leftOut.quantity() + " of reward " + leftOut.rewardId()
                                + (leftOut.seats().isEmpty() ? "" : " on seats " + String.join(", ", leftOut.seats())));
    }

    /** The items without the hold's units. One that has no others stays in its place, with a quantity of 0. */
    public List<Item> remainder() {
        return IntStream.range(0, items.size())
                .mapToObj(i -> {
                    Item item = items.get(i);
                    List<String> seats = new ArrayList<>(item.seats());
                    seats.removeAll(seats(i));
                    return new Item(
                            item.rewardId(),
                            item.optionId(),
                            item.quantity() - Lots.quantity(lots.get(i)),
                            seats,
                            item.nearest(),
                            item.itemAmount());
                })
                .toList();
    }

    /** @param remainder the order's items for {@link #remainder} */
    public List<ReservedItem> addTo(List<ReservedItem> remainder) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> lots.get(i).isEmpty() ? remainder.get(i) : addTo(remainder.get(i), i))
                .toList();
    }

    private ReservedItem addTo(ReservedItem own, int index) {
        List<Lot> all = new ArrayList<>(own.quantity() == 0 ? List.of() : own.allLots());
        lots.get(index).forEach(lot -> all.add(lot.withPaid(Map.of(Lot.UNPAID, lot.amount()))));
        List<String> seats =
                Stream.concat(own.seats().stream(), seats(index).stream()).toList();
        List<String> named = items.get(index).seats();
        return own.withSeats(
                        own.seats(),
                        Stream.concat(own.houseSeats().stream(), ofHold(index, ReservedItem::houseSeats))
                                .toList())
                .withLots(all, named.containsAll(seats) ? named : seats);
    }

    private List<String> seats(int index) {
        List<String> own =
                lots.get(index).stream().flatMap(lot -> lot.seats().stream()).toList();
        return ofHold(index, ReservedItem::seats).filter(own::contains).toList();
    }

    private Stream<String> ofHold(int index, Function<ReservedItem, List<String>> seats) {
        return hold.items().stream()
                .filter(held -> held.sameStockAs(items.get(index)))
                .map(seats)
                .flatMap(List::stream);
    }
}
