package io.rewardstock.domain.reservation;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The units that a transfer or a redemption names, none of which is redeemed yet. An item's nth unit has its nth seat
 * and its nth price.
 */
public final class UnitSelection {
    private final Reservation whole;

    /** For each item. */
    private final List<BitSet> taken;

    private UnitSelection(Reservation whole) {
        this.whole = whole;
        this.taken = whole.items().stream().map(item -> new BitSet()).toList();
    }

    /** All that is left of the items that pass the test. */
    public static UnitSelection rest(Reservation whole, Predicate<ReservedItem> which) {
        UnitSelection portion = new UnitSelection(whole);
        portion.take(which, (item, unit) -> true, Integer.MAX_VALUE);
        return portion;
    }

    /** Named seats are taken first, so that an item that names none cannot get in their way. */
    public static Outcome<UnitSelection> named(Reservation whole, List<Item> names) {
        Optional<Refusal> missing = Refusal.firstOf(names, name -> checkHas(whole, names, name));
        if (missing.isPresent()) {
            return missing.get().outcome();
        }
        UnitSelection portion = new UnitSelection(whole);
        List<Item> inShort = new ArrayList<>();
        for (Item name : names.stream()
                .sorted(Comparator.comparing(each -> each.seats().isEmpty()))
                .toList()) {
            BiPredicate<ReservedItem, Integer> wanted = (item, unit) ->
                    name.seats().isEmpty() || name.seats().contains(item.seats().get(unit));
            if (portion.take(item -> means(name, item), wanted, name.quantity()) < name.quantity()) {
                inShort.add(name);
            }
        }
        return inShort.isEmpty()
                ? Outcome.of(portion)
                : whole.redemptions()
                        .latest(used -> inShort.stream()
                                .anyMatch(name -> whole.items().stream()
                                        .anyMatch(item -> means(name, item) && used.covers(item, name.seats()))))
                        .orElseGet(() -> notIn(whole, "so many units"))
                        .outcome();
    }

    public boolean isEmpty() {
        return taken.stream().allMatch(BitSet::isEmpty);
    }

    public List<Redemption.Units> units() {
        return items(true, ReservedItem::reservationId).stream()
                .map(item -> new Redemption.Units(item.rewardId(), item.optionId(), item.quantity(), item.seats()))
                .toList();
    }

    /** As items of their own, with their seats and prices. */
    public List<ReservedItem> apart() {
        return items(true, item -> UUID.randomUUID());
    }

    /** The reservation's items without them. */
    public List<ReservedItem> others() {
        return items(false, ReservedItem::reservationId);
    }

    private List<ReservedItem> items(boolean inside, Function<ReservedItem, UUID> id) {
        List<ReservedItem> items = new ArrayList<>();
        for (int i = 0; i < taken.size(); i++) {
            ReservedItem item = whole.items().get(i);
            BitSet mine = taken.get(i);
            int[] units = IntStream.range(0, item.quantity())
                    .filter(unit -> mine.get(unit) == inside)
                    .toArray();
            if (units.length > 0) {
                long[] prices = item.unitPrices();
                List<String> seats = item.seats().isEmpty()
                        ? List.of()
                        : IntStream.of(units).mapToObj(item.seats()::get).toList();
                items.add(item.at(
                                id.apply(item),
                                IntStream.of(units)
                                        .mapToLong(unit -> prices[unit])
                                        .toArray())
                        .withSeats(
                                seats,
                                item.houseSeats().stream()
                                        .filter(seats::contains)
                                        .toList()));
            }
        }
        return List.copyOf(items);
    }

    /** Answers how many it found, of at most {@code count}. */
    private int take(Predicate<ReservedItem> which, BiPredicate<ReservedItem, Integer> wanted, int count) {
        int found = 0;
        for (int i = 0; i < taken.size(); i++) {
            ReservedItem item = whole.items().get(i);
            int units = which.test(item) ? item.quantity() : 0;
            for (int unit = 0; unit < units && found < count; unit++) {
                if (!taken.get(i).get(unit) && !item.isRedeemed(unit) && wanted.test(item, unit)) {
                    taken.get(i).set(unit);
                    found++;
                }
            }
        }
        return found;
    }

    /** A seat says which option it is under. */
    private static boolean means(Item name, ReservedItem item) {
        return name.seats().isEmpty()
                ? item.sameStockAs(name)
                : !item.seats().isEmpty()
                        && item.rewardId().equals(name.rewardId())
                        && (name.optionId() == null || item.sameStockAs(name));
    }

    private static Optional<Refusal> checkHas(Reservation whole, List<Item> names, Item name) {
        List<ReservedItem> meant =
                whole.items().stream().filter(item -> means(name, item)).toList();
        if (name.seats().isEmpty()) {
            int has = meant.stream().mapToInt(ReservedItem::quantity).sum();
            int asked = names.stream()
                    .filter(other -> other.rewardId().equals(name.rewardId())
                            && Objects.equals(other.optionId(), name.optionId()))
                    .mapToInt(Item::quantity)
                    .sum();
            return asked <= has
                    ? Optional.empty()
                    : notIn(
                                    whole,
                                    asked + " units of reward " + name.rewardId()
                                            + (name.optionId() == null
                                                    ? " with no option"
                                                    : " and option " + name.optionId())
                                            + ", but " + has)
                            .found();
        }
        return name.seats().stream()
                .filter(seat -> meant.stream().noneMatch(item -> item.seats().contains(seat)))
                .findFirst()
                .map(seat -> notIn(whole, "seat " + seat + " of reward " + name.rewardId()));
    }

    private static Refusal notIn(Reservation whole, String what) {
        return Code.NOT_IN_RESERVATION.because("Funding " + whole.fundingId() + " does not have " + what);
    }
}
