package io.rewardstock.domain.model;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is left and what a cart gets, worked out from the bookings each time. */
final class Shelves {
    static final int POOL_TOTAL = 14;
    static final int POOL_LIMIT = 7;

    private final List<Goods> goods;
    private final Collection<Booking> bookings;

    Shelves(List<Goods> goods, Collection<Booking> bookings) {
        this.goods = goods;
        this.bookings = bookings;
    }

    /** As available/held/sold. */
    String stock(int reward) {
        Goods terms = goods.get(reward);
        int held = units(booking -> booking.is("PENDING"), want -> want.reward() == reward);
        int sold = units(booking -> booking.is("CONFIRMED"), want -> want.reward() == reward);
        int underOptions =
                terms.optionTotals.length > 0 ? IntStream.of(terms.optionTotals).sum() : Integer.MAX_VALUE;
        int inPool = terms.draws == 0 ? Integer.MAX_VALUE : (POOL_TOTAL - drawn(Booking::owns)) / terms.draws;
        long pickable = terms.rows == 0
                ? Integer.MAX_VALUE
                : free(null, reward).stream()
                        .filter(seat -> terms.mayPick(0, seat) || terms.mayPick(terms.optionTotals.length - 1, seat))
                        .count();
        return Math.min(Math.min(pickable, inPool), Math.min(terms.total, underOptions) - held - sold) + "/" + held
                + "/" + sold;
    }

    int drawn(Predicate<Booking> whose) {
        return bookings.stream()
                .filter(whose)
                .mapToInt(booking -> drawn(booking.wants()))
                .sum();
    }

    private int drawn(List<Want> wants) {
        return wants.stream()
                .mapToInt(want -> want.quantity() * goods.get(want.reward()).draws)
                .sum();
    }

    int units(Predicate<Booking> whose, Predicate<Want> which) {
        return sum(
                bookings.stream()
                        .filter(whose)
                        .flatMap(booking -> booking.wants().stream())
                        .toList(),
                which);
    }

    boolean increases(Booking booking, List<Want> wants, int reward) {
        Predicate<Want> same = want -> want.reward() == reward;
        return sum(wants, same) > (booking.owns() ? sum(booking.wants(), same) : 0);
    }

    String checkLimits(Booking booking, List<Want> wants) {
        for (Want item : wants) {
            Predicate<Want> same = want -> want.reward() == item.reward();
            int elsewhere = units(others(booking).and(other -> other.user == booking.user), same);
            if (elsewhere + sum(wants, same) > goods.get(item.reward()).limit) {
                return "PURCHASE_LIMIT";
            }
        }
        boolean drawsMore = drawn(wants) > (booking.owns() ? drawn(booking.wants()) : 0);
        return drawsMore && drawn(others(booking).and(other -> other.user == booking.user)) + drawn(wants) > POOL_LIMIT
                ? "PURCHASE_LIMIT"
                : null;
    }

    String checkStock(Booking booking, List<Want> wants) {
        if (ushering(booking, wants).losesANamedSeat()) {
            return "SEAT_TAKEN";
        }
        for (Want item : wants) {
            Goods terms = goods.get(item.reward());
            Predicate<Want> same = want -> want.reward() == item.reward();
            Predicate<Want> sameOption = same.and(want -> want.option() == item.option());
            if (units(others(booking), same) + sum(wants, same) > terms.total
                    || (item.option() != Want.NO_OPTION
                            && units(others(booking), sameOption) + sum(wants, sameOption)
                                    > terms.optionTotals[item.option()])) {
                return "OUT_OF_STOCK";
            }
        }
        return drawn(others(booking)) + drawn(wants) > POOL_TOTAL
                        || ushering(booking, wants).seats() == null
                ? "OUT_OF_STOCK"
                : null;
    }

    /** No two of the wants may name the same reward and option, which spares the model the pairing of items. */
    List<Booking.Units> take(Booking booking, List<Want> wants, Booking.Units lender) {
        Stream<Long> lent = lender == null
                ? Stream.empty()
                : lender.prices().stream().skip(sum(wants, want -> lender.equals(booking.earlier(want))));
        List<List<String>> seats = ushering(booking, wants).seats();
        return IntStream.range(0, wants.size())
                .mapToObj(i -> {
                    Want want = wants.get(i);
                    List<Long> prices = Stream.concat(
                                    Stream.concat(
                                            booking.earlier(want).prices().stream(), i == 0 ? lent : Stream.empty()),
                                    Stream.generate(
                                            () -> goods.get(want.reward()).unitPrice(want.option())))
                            .limit(want.quantity())
                            .toList();
                    return new Booking.Units(want.reward(), want.option(), prices, seats.get(i));
                })
                .toList();
    }

    boolean dropsUsed(Booking booking, List<Want> wants) {
        return booking.items.stream().anyMatch(item -> {
            Want kept = wants.stream()
                    .filter(want -> item.equals(booking.earlier(want)))
                    .findFirst()
                    .orElse(null);
            List<String> seats = booking.usedSeats(item);
            boolean namedByAnother = wants.stream()
                    .anyMatch(want -> !want.equals(kept)
                            && want.reward() == item.reward()
                            && want.seats().stream()
                                    .anyMatch(seat -> seats.contains(seat)
                                            && !goods.get(item.reward()).blocked.contains(seat)));
            return !booking.used(item).isEmpty()
                    && (kept == null
                            || namedByAnother
                            || kept.quantity() < booking.used(item).size()
                            || (!kept.seats().isEmpty() && !kept.seats().containsAll(seats)));
        });
    }

    private Ushering ushering(Booking booking, List<Want> wants) {
        return new Ushering(
                goods,
                IntStream.range(0, goods.size())
                        .mapToObj(reward -> free(booking, reward))
                        .toList(),
                booking,
                wants);
    }

    private Set<String> free(Booking booking, int reward) {
        Goods hall = goods.get(reward);
        Set<String> free = new HashSet<>();
        IntStream.range(0, hall.rows).forEach(row -> free.addAll(hall.row(row)));
        bookings.stream()
                .filter(others(booking))
                .flatMap(other -> other.items.stream())
                .filter(units -> units.reward() == reward)
                .forEach(units -> units.seats().forEach(free::remove));
        return free;
    }

    private static Predicate<Booking> others(Booking booking) {
        return other -> other.owns() && other != booking;
    }

    private static int sum(List<Want> items, Predicate<Want> which) {
        return items.stream().filter(which).mapToInt(Want::quantity).sum();
    }
}
