package io.rewardstock.domain.seat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** The seats that are free and allowed: not taken, blocked or accessible, and of the category that is wanted. */
public final class Pickable {
    private static final int UNKNOWN = -1;

    /** Pickable neighbours: the ranks from {@code start} up to, not including, {@code end}. */
    record Run(int start, int end) {
        int length() {
            return end - start;
        }
    }

    private final SeatPlan plan;
    private final BitSet barred;
    private final BitSet open;
    private int count;

    /** Lets a search pass over a row with one comparison. Worked out when first asked for. */
    private final int[] longestRuns;

    Pickable(SeatPlan plan, BitSet barred, BitSet taken) {
        this.plan = plan;
        this.barred = barred;
        open = new BitSet(plan.size());
        open.set(0, plan.size());
        open.andNot(barred);
        open.andNot(taken);
        count = open.cardinality();
        longestRuns = new int[plan.rows().size()];
        Arrays.fill(longestRuns, UNKNOWN);
    }

    public int count() {
        return count;
    }

    /** Whether it would be among these if it were not taken. */
    public boolean allows(String label) {
        return !barred.get(plan.rank(label));
    }

    /** Whether a seat with this label is among them. The hall need not have one. */
    public boolean has(String label) {
        return plan.has(label) && open.get(plan.rank(label));
    }

    /** A copy with only some of them, which does not follow the map. */
    public Pickable only(Predicate<String> labels) {
        BitSet others = new BitSet(plan.size());
        others.set(0, plan.size());
        open.stream().filter(rank -> labels.test(plan.label(rank))).forEach(others::clear);
        return new Pickable(plan, barred, others);
    }

    SeatPlan plan() {
        return plan;
    }

    void set(int rank, boolean taken) {
        if (!barred.get(rank) && open.get(rank) == taken) {
            open.flip(rank);
            count += taken ? -1 : 1;
            longestRuns[plan.rowOf(rank)] = UNKNOWN;
        }
    }

    /** The number of rows when there is none. */
    int firstRowWithRoom() {
        int rank = open.nextSetBit(0);
        return rank < 0 ? longestRuns.length : plan.rowOf(rank);
    }

    int longestRun(int row) {
        if (longestRuns[row] == UNKNOWN) {
            int longest = 0;
            for (Run run : runs(row)) {
                longest = Math.max(longest, run.length());
            }
            longestRuns[row] = longest;
        }
        return longestRuns[row];
    }

    List<Run> runs(int row) {
        SeatPlan.Row span = plan.rows().get(row);
        // A copy of the row alone, so that a search for a bit cannot wander through the rest of the hall.
        BitSet bits = open.get(span.start(), span.end());
        List<Run> runs = new ArrayList<>();
        int from = bits.nextSetBit(0);
        while (from >= 0) {
            int start = span.start() + from;
            int end = Math.min(plan.stretchEnd(start), span.start() + bits.nextClearBit(from));
            runs.add(new Run(start, end));
            from = bits.nextSetBit(end - span.start());
        }
        return runs;
    }
}
