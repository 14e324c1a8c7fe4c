package io.rewardstock.domain.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What is left and what a cart gets, worked out from the bookings each time. */
final class ModelStock {
    static final int POOL_TOTAL = 14;
    static final int POOL_LIMIT = 7;

    private final List<ModelReward> goods;
    private final Collection<ModelReservation> bookings;

    private final ModelBilling billing;

    ModelStock(List<ModelReward> goods, Collection<ModelReservation> bookings, ModelBilling billing) {
        this.billing = billing;
        this.goods = goods;
        this.bookings = bookings;
    }

    /** As available/held/sold. */
    String stock(int reward) {
        ModelReward terms = goods.get(reward);
        int held = units(booking -> booking.is("PENDING"), want -> want.reward() == reward);
        int sold = units(booking -> booking.is("CONFIRMED"), want -> want.reward() == reward);
        int underOptions =
                terms.optionTotals.length > 0 ? IntStream.of(terms.optionTotals).sum() : Integer.MAX_VALUE;
        int inPool = terms.draws == 0 ? Integer.MAX_VALUE : (POOL_TOTAL - drawn(ModelReservation::owns)) / terms.draws;
        long pickable = terms.rows == 0
                ? Integer.MAX_VALUE
                : free(null, reward).stream()
                        .filter(seat -> terms.mayPick(0, seat) || terms.mayPick(terms.optionTotals.length - 1, seat))
                        .count();
        return Math.min(Math.min(pickable, inPool), Math.min(terms.total, underOptions) - held - sold) + "/" + held
                + "/" + sold;
    }

    int drawn(Predicate<ModelReservation> whose) {
        return bookings.stream()
                .filter(whose)
                .mapToInt(booking -> drawn(booking.wants()))
                .sum();
    }

    private int drawn(List<ModelItem> wants) {
        return wants.stream()
                .mapToInt(want -> want.quantity() * goods.get(want.reward()).draws)
                .sum();
    }

    int units(Predicate<ModelReservation> whose, Predicate<ModelItem> which) {
        return sum(
                bookings.stream()
                        .filter(whose)
                        .flatMap(booking -> booking.wants().stream())
                        .toList(),
                which);
    }

    boolean increases(ModelReservation booking, List<ModelItem> wants, int reward) {
        Predicate<ModelItem> same = want -> want.reward() == reward;
        return sum(wants, same) > (booking.owns() ? sum(booking.wants(), same) : 0);
    }

    String checkLimits(ModelReservation booking, List<ModelItem> wants) {
        for (ModelItem item : wants) {
            Predicate<ModelItem> same = want -> want.reward() == item.reward();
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

    String checkStock(ModelReservation booking, List<ModelItem> wants) {
        if (seating(booking, wants).losesANamedSeat()) {
            return "SEAT_TAKEN";
        }
        for (ModelItem item : wants) {
            ModelReward terms = goods.get(item.reward());
            Predicate<ModelItem> same = want -> want.reward() == item.reward();
            Predicate<ModelItem> sameOption = same.and(want -> want.option() == item.option());
            if (units(others(booking), same) + sum(wants, same) > terms.total
                    || (item.option() != ModelItem.NO_OPTION
                            && units(others(booking), sameOption) + sum(wants, sameOption)
                                    > terms.optionTotals[item.option()])) {
                return "OUT_OF_STOCK";
            }
        }
        return drawn(others(booking)) + drawn(wants) > POOL_TOTAL
                        || seating(booking, wants).seats() == null
                ? "OUT_OF_STOCK"
                : null;
    }

    /** No two of the wants may name the same reward and option, which spares the model the pairing of items. */
    List<ModelReservation.Units> take(ModelReservation booking, List<ModelItem> wants, ModelReservation.Units lender) {
        List<List<String>> seats = seating(booking, wants).seats();
        List<List<ModelReservation.Unit>> staying = IntStream.range(0, wants.size())
                .mapToObj(i -> staying(
                        booking.earlier(wants.get(i)).units(), wants.get(i).quantity(), seats.get(i)))
                .toList();
        List<ModelReservation.Units> items = new ArrayList<>();
        for (int i = 0; i < wants.size(); i++) {
            ModelItem want = wants.get(i);
            List<ModelReservation.Unit> units = new ArrayList<>(staying.get(i));
            int own = units.size();
            if (i == 0 && lender != null) {
                lender.without(staying.stream().flatMap(List::stream).toList()).units().stream()
                        .limit(want.quantity() - own)
                        .forEach(units::add);
            }
            int added = want.quantity() - units.size();
            while (units.size() < want.quantity()) {
                units.add(ModelReservation.Unit.owing(
                        want.amount() == null ? goods.get(want.reward()).unitPrice(want.option()) : 0));
            }
            List<String> had = booking.earlier(want).seats();
            Iterator<String> fresh =
                    seats.get(i).stream().filter(seat -> !had.contains(seat)).iterator();
            for (int n = 0; n < units.size(); n++) {
                if (n >= own
                        || !seats.get(i).contains(String.valueOf(units.get(n).seat()))) {
                    units.set(
                            n,
                            new ModelReservation.Unit(
                                    fresh.hasNext() ? fresh.next() : null,
                                    units.get(n).coins()));
                }
            }
            ModelReservation.Units item = new ModelReservation.Units(want.reward(), want.option(), units, seats.get(i));
            items.add(
                    want.amount() == null
                            ? item
                            : new ModelReservation.Units(
                                    want.reward(),
                                    want.option(),
                                    billing.reprice(units, booking.usedUnits(item), added, want.amount()),
                                    seats.get(i)));
        }
        return items;
    }

    /** Those whose seats are still listed, and the oldest of the others as far as there is room. */
    private static List<ModelReservation.Unit> staying(
            List<ModelReservation.Unit> had, int quantity, List<String> seats) {
        Predicate<ModelReservation.Unit> listed = unit -> unit.seat() != null && seats.contains(unit.seat());
        long room = quantity - had.stream().filter(listed).count();
        List<ModelReservation.Unit> staying = new ArrayList<>();
        for (ModelReservation.Unit unit : had) {
            if (listed.test(unit) || room-- > 0) {
                staying.add(unit);
            }
        }
        return staying;
    }

    boolean dropsUsed(ModelReservation booking, List<ModelItem> wants) {
        return booking.items.stream().anyMatch(item -> {
            ModelItem kept = wants.stream()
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

    /** The wants with the seats that all of them get, or null if there are too few. */
    List<ModelItem> onSameSeats(List<ModelItem> wants) {
        ModelItem first = wants.get(0);
        Set<String> common = free(null, first.reward());
        wants.forEach(want -> common.removeIf(seat -> !free(null, want.reward()).contains(seat)
                || !goods.get(want.reward()).mayPick(want.option(), seat)));
        List<String> best = Picking.best(goods.get(first.reward()), common, first.quantity());
        return best.size() < first.quantity()
                ? null
                : wants.stream()
                        .map(want -> new ModelItem(want.reward(), want.option(), want.quantity(), best, false))
                        .toList();
    }

    private ModelSeating seating(ModelReservation booking, List<ModelItem> wants) {
        return new ModelSeating(
                goods,
                IntStream.range(0, goods.size())
                        .mapToObj(reward -> free(booking, reward))
                        .toList(),
                booking,
                wants);
    }

    private Set<String> free(ModelReservation booking, int reward) {
        ModelReward hall = goods.get(reward);
        Set<String> free = new HashSet<>();
        IntStream.range(0, hall.rows).forEach(row -> free.addAll(hall.row(row)));
        bookings.stream()
                .filter(others(booking))
                .flatMap(other -> other.items.stream())
                .filter(units -> units.reward() == reward)
                .forEach(units -> units.seats().forEach(free::remove));
        return free;
    }

    private static Predicate<ModelReservation> others(ModelReservation booking) {
        return other -> other.owns() && other != booking;
    }

    private static int sum(List<ModelItem> items, Predicate<ModelItem> which) {
        return items.stream().filter(which).mapToInt(ModelItem::quantity).sum();
    }
}
