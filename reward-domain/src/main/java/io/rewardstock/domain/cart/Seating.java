package io.rewardstock.domain.cart;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.Pickable;
import io.rewardstock.domain.seat.SeatKeeper;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPicker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which named or kept seats a cart can have, and how many are left to pick. Only {@link #assign} changes a
 * seat map.
 */
public final class Seating {
    /** The seats that some of a cart's items are picked from. */
    public record Area(Reward reward, @Nullable String category) {
        static Area of(Line line) {
            return new Area(line.reward(), line.category());
        }
    }

    private record Place(UUID rewardId, String seat) {}

    private final Cart cart;
    private final List<Line> lines;
    private final Map<Place, ReservedItem> own = new HashMap<>();

    /** The index of the line that gets each seat that was named or kept. */
    private final Map<Place, Integer> granted = new HashMap<>();

    /** For each line, the seats that it names or keeps. */
    private final List<List<String>> wanted = new ArrayList<>();

    private @Nullable Pickable pickableInAll;

    /** Named seats go first and kept ones next, so that nothing picked for one item can get in the way of another. */
    Seating(Cart cart) {
        this.cart = cart;
        this.lines = cart.lines();
        cart.owned().forEach(item -> item.seats().forEach(seat -> own.put(new Place(item.rewardId(), seat), item)));
        for (int i = 0; i < lines.size(); i++) {
            wanted.add(lines.get(i).item().seats());
            grant(i);
        }
        for (int i = 0; i < lines.size(); i++) {
            if (wanted.get(i).isEmpty()) {
                wanted.set(i, kept(lines.get(i)));
                grant(i);
            }
        }
    }

    /** A seat stays under the same option, whatever its block or category is now. */
    public boolean keeps(Line line, String seat) {
        ReservedItem owner = own.get(new Place(line.reward().id(), seat));
        return owner != null && owner.sameStockAs(line.item());
    }

    /** Whether one of the reservation's own seats is named or kept under the same option. */
    public boolean stays(UUID rewardId, String seat) {
        Integer index = granted.get(new Place(rewardId, seat));
        return index != null && keeps(lines.get(index), seat);
    }

    public boolean isFreeFor(Line line, String seat) {
        SeatMap map = map(line.reward());
        boolean free =
                !map.isTaken(seat) || own.containsKey(new Place(line.reward().id(), seat));
        return free
                && (!map.isBlocked(seat)
                        || cart.bypasses(Bypass.BLOCKED_SEATS)
                        || keeps(line, seat)
                        || line.hadHouseSeat(seat));
    }

    /** How many seats are left to pick in each area that the cart has items of. */
    public Map<Area, Integer> toPick() {
        Map<Area, Integer> counts = new LinkedHashMap<>();
        lines.forEach(line -> counts.merge(Area.of(line), line.item().quantity(), Integer::sum));
        granted.values().forEach(index -> counts.merge(Area.of(lines.get(index)), -1, Integer::sum));
        return counts;
    }

    /** How many can be picked there, once the cart has let go of its old seats and has those that it names or keeps. */
    public int pickable(Area area) {
        Pickable seats = pickableIn(area);
        Predicate<Place> counted =
                place -> place.rewardId().equals(area.reward().id()) && seats.allows(place.seat());
        return seats.count()
                + (int) (own.keySet().stream().filter(counted).count()
                        - granted.keySet().stream().filter(counted).count());
    }

    /** For the items that get the same seats: those of the first one's hall whose labels could be picked in every one's. */
    public Pickable pickableInAll() {
        if (pickableInAll == null) {
            List<Line> same = cart.linesWithSameSeats();
            List<Pickable> halls =
                    same.stream().map(line -> pickableIn(Area.of(line))).toList();
            Set<String> named = granted.keySet().stream()
                    .filter(place ->
                            same.stream().anyMatch(line -> line.reward().id().equals(place.rewardId())))
                    .map(Place::seat)
                    .collect(toSet());
            pickableInAll = halls.get(0)
                    .only(seat -> !named.contains(seat) && halls.stream().allMatch(hall -> hall.has(seat)));
        }
        return pickableInAll;
    }

    /** Gives the items their seats, and marks them on the maps. There must be enough. */
    List<ReservedItem> assign() {
        pickSameSeats();
        own.keySet().forEach(place -> mark(place, false));
        granted.keySet().forEach(place -> mark(place, true));
        List<ReservedItem> items = new ArrayList<>(cart.quote());
        Map<Area, List<Integer>> parties = new LinkedHashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (!wanted.get(i).isEmpty()) {
                List<String> seats = orNearest(i);
                items.set(i, items.get(i).withSeats(seats, houseSeats(line, seats)));
            } else if (line.reward().seated() && line.item().quantity() > 0) {
                parties.computeIfAbsent(Area.of(line), area -> new ArrayList<>())
                        .add(i);
            }
        }
        parties.forEach((area, members) -> seatTogether(area, members, items));
        return List.copyOf(items);
    }

    /** From here on they count as named. */
    private void pickSameSeats() {
        List<Line> same = cart.linesWithSameSeats();
        if (!same.isEmpty()) {
            List<String> best =
                    SeatPicker.best(pickableInAll(), same.get(0).item().quantity());
            for (Line line : same) {
                wanted.set(lines.indexOf(line), best);
                grant(lines.indexOf(line));
            }
        }
    }

    void undo(List<ReservedItem> assigned) {
        assigned.forEach(item -> item.seats().forEach(seat -> mark(new Place(item.rewardId(), seat), false)));
        own.keySet().forEach(place -> mark(place, true));
    }

    /**
     * The old seats that an item keeps when it names none. An unpaid item that grows is seated anew, except for seats that
     * could never be picked: accessible and blocked ones.
     */
    private List<String> kept(Line line) {
        ReservedItem earlier = line.earlier();
        if (earlier == null || earlier.seats().isEmpty()) {
            return List.of();
        }
        int quantity = line.item().quantity();
        if (quantity == earlier.quantity()) {
            return earlier.seats();
        }
        SeatMap map = map(line.reward());
        List<String> unnamed = earlier.seats().stream()
                .filter(seat -> !granted.containsKey(new Place(line.reward().id(), seat)))
                .toList();
        if (quantity > earlier.quantity()) {
            return unnamed.stream()
                    .filter(seat -> cart.paid() || map.plan().accessible(seat) || map.isBlocked(seat))
                    .toList();
        }
        List<String> first = Stream.concat(
                        unnamed.stream().filter(earlier.redeemedSeats()::contains),
                        unnamed.stream().filter(map.plan()::accessible))
                .distinct()
                .toList();
        return SeatKeeper.keep(map.plan(), unnamed, first, quantity);
    }

    private void grant(int index) {
        Line line = lines.get(index);
        for (String seat : wanted.get(index)) {
            if (isFreeFor(line, seat)) {
                granted.putIfAbsent(new Place(line.reward().id(), seat), index);
            }
        }
    }

    /** An item with more units than it wants seats gets the rest beside them, or else nearest to its first. */
    private List<String> orNearest(int index) {
        Area area = Area.of(lines.get(index));
        List<String> seats = new ArrayList<>();
        while (seats.size() < lines.get(index).item().quantity()) {
            boolean named = seats.size() < wanted.get(index).size();
            String seat = wanted.get(index).get(named ? seats.size() : 0);
            boolean has = named && granted.getOrDefault(new Place(area.reward().id(), seat), -1) == index;
            String given = has
                    ? seat
                    : named ? SeatPicker.nearest(pickableIn(area), seat) : SeatPicker.beside(pickableIn(area), seats);
            map(area.reward()).set(given, true);
            seats.add(given);
        }
        return List.copyOf(seats);
    }

    private List<String> houseSeats(Line line, List<String> seats) {
        return seats.stream()
                .filter(seat -> line.hadHouseSeat(seat)
                        || (cart.bypasses(Bypass.BLOCKED_SEATS)
                                && map(line.reward()).isBlocked(seat)))
                .toList();
    }

    private void seatTogether(Area area, List<Integer> members, List<ReservedItem> items) {
        List<String> best = SeatPicker.best(
                pickableIn(area),
                members.stream().mapToInt(i -> items.get(i).quantity()).sum());
        best.forEach(seat -> map(area.reward()).set(seat, true));
        int from = 0;
        for (int i : members) {
            int to = from + items.get(i).quantity();
            items.set(i, items.get(i).withSeats(List.copyOf(best.subList(from, to)), List.of()));
            from = to;
        }
    }

    private void mark(Place place, boolean taken) {
        map(cart.catalog().knownReward(place.rewardId())).set(place.seat(), taken);
    }

    private Pickable pickableIn(Area area) {
        return map(area.reward()).pickable(area.category());
    }

    private SeatMap map(Reward reward) {
        return cart.catalog().seatMap(reward);
    }
}
