package io.rewardstock.domain.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

final class ModelReservation {
    record Unit(String seat, List<Integer> coins) {
        static Unit owing(long price) {
            return new Unit(null, new ArrayList<>(Collections.nCopies((int) price, ModelBilling.OWED)));
        }

        /** Two units that are alike are still two. */
        @SuppressWarnings("ReferenceEquality")
        boolean isAmong(List<Unit> some) {
            return some.stream().anyMatch(each -> each == this);
        }
    }

    /** The units are oldest first, and the seats as they were listed. */
    record Units(int reward, int option, List<Unit> units, List<String> seats) {
        Units only(List<Unit> some) {
            List<Unit> kept = units.stream().filter(unit -> unit.isAmong(some)).toList();
            return new Units(
                    reward,
                    option,
                    kept,
                    seats.stream()
                            .filter(seat -> kept.stream().anyMatch(unit -> seat.equals(unit.seat())))
                            .toList());
        }

        Units without(List<Unit> some) {
            return only(units.stream().filter(unit -> !unit.isAmong(some)).toList());
        }

        boolean of(Units other) {
            return reward == other.reward && option == other.option;
        }
    }

    /** One scan: the items that it named, and the units that it took, each an item of one. */
    record Scan(List<ModelItem> named, List<Units> used) {}

    final Map<Integer, Scan> scans = new LinkedHashMap<>();

    /** Its coins after the last step. */
    List<Integer> paid = List.of();

    boolean billed;

    int funding;

    /** Who had it before, or for a part the call that made it. */
    Integer givenBy;

    List<Object> partOf;

    /** The order that used this hold. */
    Integer addedTo;

    boolean sameSeats;
    int user;
    String status;
    List<ModelItem> first;
    List<Units> items = List.of();
    long began;
    long deadline;
    int room = -1;

    /** Its deadline is a funded project's. */
    boolean bound;

    /** Waiters of one rank may stand in any order. */
    int rank;

    boolean owns() {
        return is("PENDING") || is("CONFIRMED");
    }

    List<Units> used() {
        return scans.values().stream().flatMap(scan -> scan.used().stream()).toList();
    }

    List<Units> used(Units item) {
        return used().stream().filter(item::of).toList();
    }

    List<Unit> units() {
        return items.stream().flatMap(item -> item.units().stream()).toList();
    }

    /** Without seats, the oldest are the ones that are used. */
    List<Unit> usedUnits(Units item) {
        return item.seats().isEmpty()
                ? item.units().subList(0, used(item).size())
                : item.units().stream()
                        .filter(unit -> usedSeats(item).contains(unit.seat()))
                        .toList();
    }

    List<String> usedSeats(Units item) {
        return item.seats().stream()
                .filter(seat ->
                        used(item).stream().anyMatch(unit -> unit.seats().contains(seat)))
                .toList();
    }

    boolean is(String wanted) {
        return status.equals(wanted);
    }

    long amount() {
        return units().stream().mapToLong(unit -> unit.coins().size()).sum();
    }

    String become(String next) {
        status = next;
        return toString();
    }

    List<ModelItem> wants() {
        return items.stream()
                .map(units -> new ModelItem(
                        units.reward(), units.option(), units.units().size(), units.seats(), false))
                .toList();
    }

    @Override
    public String toString() {
        return status + " " + amount() + " " + items.stream().map(Units::seats).toList() + " "
                + items.stream().map(item -> used(item).size()).toList();
    }

    /** What it has now of the same reward and option. */
    Units earlier(ModelItem want) {
        return items.stream()
                .filter(units -> owns() && units.reward() == want.reward() && units.option() == want.option())
                .findFirst()
                .orElse(new Units(want.reward(), want.option(), List.of(), List.of()));
    }
}
