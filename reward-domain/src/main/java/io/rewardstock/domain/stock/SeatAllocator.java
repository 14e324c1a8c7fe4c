package io.rewardstock.domain.stock;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPicker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tries a cart's seats out on the seat maps, with the reservation's own seats free. Closing it leaves the maps as they were. */
final class SeatAllocator implements AutoCloseable {
    private final WorkingSet set;
    private final List<Line> lines;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private final List<List<String>> granted = new ArrayList<>();

    SeatAllocator(WorkingSet set, List<ReservedItem> owned, List<Line> lines) {
        this.set = set;
        this.lines = lines;
        owned.forEach(item -> item.seats().forEach(seat -> mark(set.knownReward(item.rewardId()), seat, false)));
        lines.forEach(line -> granted.add(new ArrayList<>()));
    }

    /** Named seats go first, so that nothing picked for one item can get in the way of another. */
    Optional<Refusal> checkNamedSeats() {
        List<String> taken = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            for (String seat : line.item().seats()) {
                if (!grantIfFree(i, seat) && !line.item().nearest()) {
                    taken.add(seat);
                }
            }
        }
        return taken.isEmpty() ? Optional.empty() : Optional.of(Refusal.seatsTaken(taken));
    }

    /** Fills up what is not yet granted. Enough seats must be free. */
    List<ReservedItem> allocate(List<ReservedItem> quote) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).item().seats().isEmpty()) {
                for (String kept : lines.get(i).seats()) {
                    grantIfFree(i, kept);
                }
            }
        }
        return IntStream.range(0, lines.size())
                .mapToObj(i -> lines.get(i).reward().seated()
                        ? quote.get(i).withSeats(fill(lines.get(i), granted.get(i)))
                        : quote.get(i))
                .toList();
    }

    private List<String> fill(Line line, List<String> alreadyGranted) {
        SeatMap map = set.seatMap(line.reward());
        if (line.seats().isEmpty()) {
            List<String> best = SeatPicker.best(map, line.item().quantity());
            best.forEach(seat -> mark(line.reward(), seat, true));
            return best;
        }
        List<String> seats = new ArrayList<>();
        for (String wanted : line.seats()) {
            String seat = alreadyGranted.contains(wanted) ? wanted : SeatPicker.nearest(map, wanted);
            mark(line.reward(), seat, true);
            seats.add(seat);
        }
        return List.copyOf(seats);
    }

    private boolean grantIfFree(int line, String seat) {
        Reward reward = lines.get(line).reward();
        if (set.seatMap(reward).isTaken(seat)) {
            return false;
        }
        mark(reward, seat, true);
        return granted.get(line).add(seat);
    }

    private void mark(Reward reward, String seat, boolean taken) {
        SeatMap map = set.seatMap(reward);
        boolean was = map.isTaken(seat);
        map.set(seat, taken);
        undo.push(() -> map.set(seat, was));
    }

    @Override
    public void close() {
        undo.forEach(Runnable::run);
    }
}
