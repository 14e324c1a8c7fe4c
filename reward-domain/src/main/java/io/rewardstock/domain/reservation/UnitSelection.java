package io.rewardstock.domain.reservation;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The units that a transfer or a redemption names, none of which is redeemed yet. */
public final class UnitSelection {
    /** What is selected of one item: the first of its seats that fit, or the oldest of its units without seats. */
    private static final class Part {
        final ReservedItem item;
        final Set<String> seats = new HashSet<>();
        int quantity;

        Part(ReservedItem item) {
            this.item = item;
        }

        /** Answers how many it found, of at most {@code count}. */
        int select(List<String> named, int count) {
            List<String> free = item.seats().stream()
                    .filter(seat -> (named.isEmpty() || named.contains(seat))
                            && !seats.contains(seat)
                            && !item.redeemedSeats().contains(seat))
                    .limit(count)
                    .toList();
            int found = item.seats().isEmpty()
                    ? Math.min(count, item.quantity() - item.redeemed() - quantity)
                    : free.size();
            seats.addAll(free);
            quantity += found;
            return found;
        }

        ReservedItem apart() {
            Lots units = new Lots(item.allLots());
            item.takeRedeemed(units);
            return ReservedItem.costing(UUID.randomUUID(), item.asItem(), 0)
                    .withSeats(item.seats(), item.houseSeats())
                    .withLots(seats.isEmpty() ? units.take(quantity) : units.take(seats));
        }

        ReservedItem others() {
            Lots units = new Lots(item.allLots());
            List<Lot> others = new ArrayList<>();
            if (seats.isEmpty()) {
                others.addAll(units.take(item.redeemed()));
                units.take(quantity);
            } else {
                units.take(seats);
            }
            others.addAll(units.rest());
            return item.withLots(others);
        }
    }

    private final List<Part> parts;

    private UnitSelection(Reservation whole) {
        this.parts = whole.items().stream().map(Part::new).toList();
    }

    /** All that is left. */
    public static Outcome<UnitSelection> rest(Reservation whole) {
        UnitSelection portion = new UnitSelection(whole);
        portion.parts.forEach(part -> part.select(List.of(), Integer.MAX_VALUE));
        return portion.units().isEmpty()
                ? whole.redemptions()
                        .latest(any -> true)
                        .orElseGet(() -> notIn(whole, "any units of these projects"))
                        .outcome()
                : Outcome.of(portion);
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
            int wanted = name.quantity();
            for (Part part : portion.parts) {
                wanted -= means(name, part.item) ? part.select(name.seats(), wanted) : 0;
            }
            if (wanted > 0) {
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

    public List<Redemption.Units> units() {
        return parts.stream()
                .filter(part -> part.quantity > 0)
                .map(part -> new Redemption.Units(
                        part.item.rewardId(),
                        part.item.optionId(),
                        part.quantity,
                        part.item.seats().stream().filter(part.seats::contains).toList()))
                .toList();
    }

    /** As items of their own, with their seats, prices and payers. */
    public List<ReservedItem> apart() {
        return parts.stream().filter(part -> part.quantity > 0).map(Part::apart).toList();
    }

    /** The reservation's items without them. */
    public List<ReservedItem> others() {
        return parts.stream()
                .filter(part -> part.quantity < part.item.quantity())
                .map(part -> part.quantity == 0 ? part.item : part.others())
                .toList();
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
