package io.rewardstock.domain.model;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Who gets which seat, by the manual's words. No two of the wants may name the same reward and option, or the same seat. */
final class ModelSeating {
    private final List<ModelReward> goods;
    private final ModelReservation booking;
    private final List<ModelItem> wants;

    /** What no other booking has, by reward. */
    private final List<Set<String>> notOthers;

    /** What this booking has not been given yet either. */
    private final List<Set<String>> free;

    ModelSeating(List<ModelReward> goods, List<Set<String>> free, ModelReservation booking, List<ModelItem> wants) {
        this.goods = goods;
        this.notOthers = free.stream().map(Set::copyOf).toList();
        this.free = free;
        this.booking = booking;
        this.wants = wants;
    }

    boolean losesANamedSeat() {
        return wants.stream()
                .anyMatch(want -> !want.nearest() && !want.seats().stream().allMatch(seat -> mayHave(want, seat)));
    }

    /** Each want's seats, or null when there are too few. */
    List<List<String>> seats() {
        List<List<String>> seats = wants.stream()
                .<List<String>>map(want -> new ArrayList<>(asked(want)))
                .toList();
        List<Set<String>> granted =
                wants.stream().<Set<String>>map(want -> new HashSet<>()).toList();
        for (boolean named : new boolean[] {true, false}) {
            for (int i = 0; i < wants.size(); i++) {
                ModelItem want = wants.get(i);
                for (String seat : seats.get(i)) {
                    if (named != want.seats().isEmpty()
                            && mayHave(want, seat)
                            && free.get(want.reward()).remove(seat)) {
                        granted.get(i).add(seat);
                    }
                }
            }
        }
        for (int i = 0; i < wants.size(); i++) {
            int asked = seats.get(i).size();
            while (asked > 0 && seats.get(i).size() < wants.get(i).quantity()) {
                seats.get(i).add(seats.get(i).get(0));
            }
            for (int n = 0; n < seats.get(i).size(); n++) {
                if (n >= asked || !granted.get(i).contains(seats.get(i).get(n))) {
                    if (pickable(wants.get(i)).isEmpty()) {
                        return null;
                    }
                    seats.get(i)
                            .set(
                                    n,
                                    n < asked
                                            ? Picking.nearest(
                                                    pickable(wants.get(i)),
                                                    seats.get(i).get(n))
                                            : Picking.beside(
                                                    pickable(wants.get(i)),
                                                    seats.get(i).subList(0, n)));
                    free.get(wants.get(i).reward()).remove(seats.get(i).get(n));
                }
            }
        }
        return seatParties(seats) ? seats : null;
    }

    private boolean seatParties(List<List<String>> seats) {
        for (int i = 0; i < wants.size(); i++) {
            ModelItem first = wants.get(i);
            ModelReward hall = goods.get(first.reward());
            if (hall.rows > 0 && seats.get(i).isEmpty()) {
                List<ModelItem> party = wants.stream()
                        .filter(want -> want.reward() == first.reward()
                                && asked(want).isEmpty()
                                && hall.rowOf(want.option()) == hall.rowOf(first.option()))
                        .toList();
                int size = party.stream().mapToInt(ModelItem::quantity).sum();
                if (pickable(first).size() < size) {
                    return false;
                }
                Iterator<String> best =
                        Picking.best(hall, pickable(first), size).iterator();
                party.forEach(want -> Stream.generate(best::next)
                        .limit(want.quantity())
                        .forEach(seats.get(wants.indexOf(want))::add));
            }
        }
        return true;
    }

    private List<String> asked(ModelItem want) {
        List<String> had = booking.earlier(want).seats();
        if (!want.seats().isEmpty() || had.size() == want.quantity()) {
            return want.seats().isEmpty() ? had : want.seats();
        }
        List<String> used = booking.usedSeats(booking.earlier(want));
        ModelReward hall = goods.get(want.reward());
        List<String> unnamed = had.stream()
                .filter(seat -> wants.stream()
                        .noneMatch(other -> other.reward() == want.reward()
                                && other.seats().contains(seat)
                                && mayHave(other, seat)))
                .toList();
        return had.size() > want.quantity()
                ? Picking.kept(
                        unnamed,
                        Stream.concat(
                                        unnamed.stream().filter(used::contains),
                                        unnamed.stream().filter(hall::accessible))
                                .distinct()
                                .toList(),
                        want.quantity())
                : unnamed.stream()
                        .filter(seat -> booking.is("CONFIRMED") || hall.accessible(seat) || hall.blocked.contains(seat))
                        .toList();
    }

    private boolean mayHave(ModelItem want, String seat) {
        return notOthers.get(want.reward()).contains(seat)
                && (!goods.get(want.reward()).blocked.contains(seat)
                        || booking.earlier(want).seats().contains(seat));
    }

    private Set<String> pickable(ModelItem want) {
        return free.get(want.reward()).stream()
                .filter(seat -> goods.get(want.reward()).mayPick(want.option(), seat))
                .collect(toSet());
    }
}
