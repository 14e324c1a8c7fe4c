package io.rewardstock.domain.seat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a plan that it takes to count what can be picked, in a fiftieth of the plan's memory. */
public final class SeatCategories {
    private final List<@Nullable String> names = new ArrayList<>();

    /** For each rank, an index into {@link #names}. */
    private final int[] byRank;

    private final BitSet accessible;

    SeatCategories(Seat[] seatsByRank, BitSet accessible) {
        Map<@Nullable String, Integer> indexes = new HashMap<>();
        this.accessible = accessible;
        this.byRank = Stream.of(seatsByRank)
                .mapToInt(seat -> indexes.computeIfAbsent(seat.traits().category(), name -> {
                    names.add(name);
                    return names.size() - 1;
                }))
                .toArray();
    }

    /** Roughly. */
    public int bytes() {
        return 4 * byRank.length + 100 * names.size();
    }

    /** By category, and under null for all together. */
    public Map<@Nullable String, Integer> countPickable(BitSet takenOrBlocked) {
        int[] counts = new int[names.size()];
        for (int rank = takenOrBlocked.nextClearBit(0);
                rank < byRank.length;
                rank = takenOrBlocked.nextClearBit(rank + 1)) {
            counts[byRank[rank]] += accessible.get(rank) ? 0 : 1;
        }
        Map<@Nullable String, Integer> byName = new HashMap<>();
        IntStream.range(0, counts.length).forEach(i -> byName.put(names.get(i), counts[i]));
        byName.put(null, IntStream.of(counts).sum());
        return byName;
    }
}
