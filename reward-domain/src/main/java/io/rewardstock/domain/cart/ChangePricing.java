package io.rewardstock.domain.cart;

import io.rewardstock.domain.reservation.ReservedItem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.UUID;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Prices a change. Units that stay keep their price, and the newest units are the first to go. Added units cost today's
 * price, unless {@code keepPriceOf} names an item: they then take over the prices of the units removed from that item. A stated amount replaces all of a line's prices.
 */
final class ChangePricing {
    private final Cart cart;
    private final List<ReservedItem> before;

    /** For each old item, the prices of its removed units that no added unit has taken over yet. */
    private final Map<UUID, PrimitiveIterator.OfLong> lent = new HashMap<>();

    ChangePricing(Cart cart, List<ReservedItem> before) {
        this.cart = cart;
        this.before = before;
    }

    /** Call it for the lines in their order. Throws {@link ArithmeticException} on overflow. */
    ReservedItem quote(Line line, @Nullable UUID keepPriceOf) {
        if (line.item().itemAmount() != null) {
            return line.quote();
        }
        ReservedItem earlier = line.earlier();
        long[] had = earlier == null ? new long[0] : earlier.unitPrices();
        PrimitiveIterator.OfLong paid =
                keepPriceOf == null ? LongStream.empty().iterator() : lent.computeIfAbsent(keepPriceOf, this::takenOff);
        long[] prices = new long[line.item().quantity()];
        Arrays.setAll(
                prices, unit -> unit < had.length ? had[unit] : paid.hasNext() ? paid.nextLong() : line.todaysPrice());
        ReservedItem stock = earlier == null ? ReservedItem.costing(UUID.randomUUID(), line.item(), 0) : earlier;
        return stock.at(stock.reservationId(), prices);
    }

    private PrimitiveIterator.OfLong takenOff(UUID itemId) {
        int staying = cart.lines().stream()
                .filter(line ->
                        line.earlier() != null && line.earlier().reservationId().equals(itemId))
                .mapToInt(line -> line.item().quantity())
                .sum();
        return before.stream()
                .filter(item -> item.reservationId().equals(itemId))
                .flatMapToLong(item -> LongStream.of(item.unitPrices()))
                .skip(staying)
                .iterator();
    }
}
