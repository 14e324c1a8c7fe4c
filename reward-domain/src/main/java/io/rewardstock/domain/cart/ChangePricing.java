package io.rewardstock.domain.cart;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.billing.Payments;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prices a change. A unit that stays keeps its price and its payers. So does one that moves to another seat of its item, or to a line
 * that names its item in {@code keepPriceOf}. Other new units cost today's price, and are unpaid until billing has seen the step.
 */
final class ChangePricing {
    private final Cart cart;
    private final Reservation current;
    /** For each old item, the units that no line has taken yet. */
    private final Map<UUID, Lots> left = new HashMap<>();

    ChangePricing(Cart cart, Reservation current) {
        this.cart = cart;
        this.current = current;
        current.items().forEach(item -> left.put(item.reservationId(), new Lots(item.allLots())));
    }

    /**
     * Throws {@link ArithmeticException} on overflow.
     *
     * @param seats each line's, or none where they are still to be picked
     */
    List<ReservedItem> quote(IntFunction<List<String>> seats) {
        List<Line> lines = cart.lines();
        List<List<Lot>> units = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            units.add(keepSeated(lines.get(i), seats.apply(i)));
        }
        for (int i = 0; i < lines.size(); i++) {
            keepOthers(lines.get(i), units.get(i), seats.apply(i));
        }
        List<ReservedItem> items = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            items.add(fill(
                    lines.get(i),
                    units.get(i),
                    seats.apply(i),
                    cart.keepPriceOf().get(i)));
        }
        List<ReservedItem> marked = current.redemptions().marked(items);
        return IntStream.range(0, lines.size())
                .mapToObj(i -> atStatedAmount(lines.get(i), marked.get(i), Lots.quantity(units.get(i))))
                .toList();
    }

    /** The old units that already sit on these seats. */
    private List<Lot> keepSeated(Line line, List<String> seats) {
        List<Lot> units = new ArrayList<>();
        if (!seats.isEmpty()) {
            sameStock(line)
                    .forEach(item -> units.addAll(leftOf(item.reservationId()).take(seats)));
        }
        return units;
    }

    /**
     * Adds the oldest of the item's other units, which for seats are those that move. Redemptions without seats count against the
     * first units of their stock, so then the stock's units are dealt out in order, whichever item they were in.
     */
    private void keepOthers(Line line, List<Lot> units, List<String> seats) {
        List<ReservedItem> stock = sameStock(line);
        boolean dealt = stock.stream()
                .anyMatch(item -> item.redeemed() > 0 && item.seats().isEmpty());
        for (ReservedItem item :
                dealt ? stock : Stream.ofNullable(line.earlier()).toList()) {
            units.addAll(leftOf(item.reservationId()).take(line.item().quantity() - Lots.quantity(units)));
        }
        if (!seats.isEmpty()) {
            List<String> byAge = stock.stream()
                    .flatMap(item -> item.allLots().stream())
                    .flatMap(lot -> lot.seats().stream())
                    .toList();
            units.sort(Comparator.comparing(unit ->
                    unit.seats().isEmpty() ? 0 : byAge.indexOf(unit.seats().get(0))));
        }
        units.replaceAll(unit -> seats.containsAll(unit.seats()) ? unit : unit.withSeats(List.of()));
    }

    private ReservedItem fill(Line line, List<Lot> units, List<String> seats, @Nullable UUID keepPriceOf) {
        if (keepPriceOf != null) {
            leftOf(keepPriceOf)
                    .take(line.item().quantity() - Lots.quantity(units))
                    .forEach(lot -> units.add(lot.withSeats(List.of())));
        }
        List<Lot> all = new ArrayList<>(units);
        int added = line.item().quantity() - Lots.quantity(units);
        if (added > 0) {
            all.add(Lot.unpaid(
                    added, line.item().itemAmount() == null ? Math.multiplyExact(line.todaysPrice(), added) : 0));
        }
        return ReservedItem.costing(
                        line.earlier() == null
                                ? UUID.randomUUID()
                                : line.earlier().reservationId(),
                        line.item(),
                        0)
                .withCancelled(cart.cancelledMainOf(line.reward()))
                .withLots(all, seats);
    }

    /** A hold's units have no payers yet, so nothing in it is left unpaid. */
    private ReservedItem atStatedAmount(Line line, ReservedItem item, int kept) {
        Long stated = line.item().itemAmount();
        List<Lot> lots = item.allLots();
        if (stated != null) {
            Lots others = new Lots(lots);
            IntPredicate settled = new Payments(current, cart.catalog()::billed)
                    .settledIn(line.reward().projectId(), cart.settlement());
            lots = Repricing.of(
                    lots, item.takeRedeemed(others), others.rest(), item.quantity() - kept, stated, settled);
        }
        return item.withLots(current.status() == Status.CONFIRMED ? lots : Lots.pay(lots, 0));
    }

    private List<ReservedItem> sameStock(Line line) {
        return current.items().stream()
                .filter(item -> item.sameStockAs(line.item()))
                .toList();
    }

    private Lots leftOf(UUID itemId) {
        return requireNonNull(left.get(itemId));
    }
}
