package io.rewardstock.api.model;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules once more, as plainly as they can be put. It keeps no counters and shares no code with the service. */
final class Model {
    /** Units of a reward, or of one of its options, with their seats if they have any. */
    record Want(int reward, int option, int quantity, List<String> seats) {}

    static final class Booking {
        int user;
        String status;
        List<Want> first;
        List<Want> items = List.of();
        long began;
        long deadline;
    }

    static final int HOLD = 10;
    static final int NO_OPTION = -1;

    final int[] totals = {9, 7, 6};
    final int[] limits = {Integer.MAX_VALUE, 3, 4};
    final int[] optionTotals = {3, 5};
    final Map<Integer, Booking> bookings = new HashMap<>();
    long now;

    String reserve(int funding, int user, List<Want> items) {
        Booking old = bookings.get(funding);
        if (old != null) {
            return old.user != user || (old.first != null && !old.first.equals(items))
                    ? "FUNDING_CONFLICT"
                    : owns(old) ? old.status : "RESERVATION_CLOSED";
        }
        String refusal = check(null, user, items);
        if (refusal != null) {
            return refusal;
        }
        Booking booking = open(funding, user);
        booking.first = items;
        booking.items = items;
        booking.began = now;
        booking.deadline = now + HOLD;
        return become(booking, "PENDING");
    }

    String confirm(int funding, int user) {
        return own(funding, user, booking -> switch (booking.status) {
            case "RESTORED" -> "RESERVATION_CLOSED";
            case "EXPIRED" ->
                check(null, user, booking.items) == null ? become(booking, "CONFIRMED") : "RESERVATION_EXPIRED";
            default -> become(booking, "CONFIRMED");
        });
    }

    String restore(int funding, int user) {
        return bookings.containsKey(funding)
                ? own(funding, user, booking -> become(booking, "RESTORED"))
                : become(open(funding, user), "RESTORED");
    }

    String change(int funding, int user, List<Want> items) {
        return own(funding, user, booking -> {
            String refusal = !owns(booking) || due(booking) ? "RESERVATION_NOT_HELD" : check(booking, user, items);
            if (refusal == null) {
                booking.items = items;
            }
            return requireNonNullElse(refusal, booking.status);
        });
    }

    String extend(int funding, int user) {
        return own(funding, user, booking -> {
            if (!booking.status.equals("PENDING") || due(booking)) {
                return "RESERVATION_NOT_HELD";
            }
            booking.deadline = Math.min(now + HOLD, booking.began + 3L * HOLD);
            return booking.status;
        });
    }

    String expire(int funding) {
        Booking booking = bookings.get(funding);
        return booking != null && due(booking) ? become(booking, "EXPIRED") : "LEFT";
    }

    String setTotal(int reward, int total) {
        if (total < units(Model::owns, want -> want.reward() == reward)) {
            return "STOCK_IN_USE";
        }
        totals[reward] = total;
        return "EDITED";
    }

    /** As available/held/sold. */
    String stock(int reward) {
        int held = units(booking -> booking.status.equals("PENDING"), want -> want.reward() == reward);
        int sold = units(booking -> booking.status.equals("CONFIRMED"), want -> want.reward() == reward);
        int underOptions = reward == 1 ? IntStream.of(optionTotals).sum() : Integer.MAX_VALUE;
        return (Math.min(totals[reward], underOptions) - held - sold) + "/" + held + "/" + sold;
    }

    private String check(Booking replaced, int user, List<Want> items) {
        Predicate<Booking> others = booking -> owns(booking) && booking != replaced;
        for (Want item : items) {
            Predicate<Want> same = want -> want.reward() == item.reward();
            if (units(others.and(booking -> booking.user == user), same) + sum(items.stream(), same)
                    > limits[item.reward()]) {
                return "PURCHASE_LIMIT";
            }
        }
        if (items.stream()
                .anyMatch(item -> units(others, want -> !Collections.disjoint(want.seats(), item.seats())) > 0)) {
            return "SEAT_TAKEN";
        }
        for (Want item : items) {
            Predicate<Want> same = want -> want.reward() == item.reward();
            Predicate<Want> sameOption = same.and(want -> want.option() == item.option());
            if (units(others, same) + sum(items.stream(), same) > totals[item.reward()]
                    || (item.option() != NO_OPTION
                            && units(others, sameOption) + sum(items.stream(), sameOption)
                                    > optionTotals[item.option()])) {
                return "OUT_OF_STOCK";
            }
        }
        return null;
    }

    private String own(int funding, int user, Function<Booking, String> action) {
        Booking booking = bookings.get(funding);
        return booking == null ? "RESERVATION_NOT_FOUND" : booking.user != user ? "FORBIDDEN" : action.apply(booking);
    }

    private Booking open(int funding, int user) {
        Booking booking = new Booking();
        booking.user = user;
        bookings.put(funding, booking);
        return booking;
    }

    private int units(Predicate<Booking> whose, Predicate<Want> which) {
        return sum(bookings.values().stream().filter(whose).flatMap(booking -> booking.items.stream()), which);
    }

    private static int sum(Stream<Want> items, Predicate<Want> which) {
        return items.filter(which).mapToInt(Want::quantity).sum();
    }

    private boolean due(Booking booking) {
        return booking.status.equals("PENDING") && now >= booking.deadline;
    }

    private static boolean owns(Booking booking) {
        return booking.status.equals("PENDING") || booking.status.equals("CONFIRMED");
    }

    private static String become(Booking booking, String status) {
        booking.status = status;
        return status;
    }
}
