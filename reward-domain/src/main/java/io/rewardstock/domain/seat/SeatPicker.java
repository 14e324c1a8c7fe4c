package io.rewardstock.domain.seat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses among pickable seats. It takes none, and the caller makes sure that there are enough. */
public final class SeatPicker {
    /** One row further back counts as this many seats along the row. */
    private static final long ROW_DISTANCE = 2;
    /** Greater than any distance within a row or a section. */
    private static final long FAR = 1L << 50;

    private SeatPicker() {}

    /** Neighbours in the best row that has them, or else the best seats left. */
    public static List<String> best(Pickable free, int party) {
        int rows = free.plan().rows().size();
        int first = free.firstRowWithRoom();
        for (int row = first; row < rows; row++) {
            if (free.plan().rows().get(row).length() >= party && free.longestRun(row) >= party) {
                int start = bestStart(free, row, party);
                return IntStream.range(start, start + party)
                        .mapToObj(free.plan()::label)
                        .toList();
            }
        }
        List<String> seats = new ArrayList<>();
        for (int row = first; row < rows && seats.size() < party; row++) {
            for (int rank : central(free, row, party - seats.size())) {
                seats.add(free.plan().label(rank));
            }
        }
        return seats;
    }

    /** Up to so many of a row's free seats: those nearest its middle. */
    private static int[] central(Pickable free, int row, int wanted) {
        int[] ranks = free.runs(row).stream()
                .flatMapToInt(run -> IntStream.range(run.start(), run.end()))
                .toArray();
        int from = 0;
        int to = ranks.length;
        while (to - from > wanted) {
            if (offCentre(free.plan(), row, ranks[from], 1) > offCentre(free.plan(), row, ranks[to - 1], 1)) {
                from++;
            } else {
                to--;
            }
        }
        return Arrays.copyOfRange(ranks, from, to);
    }

    /** A free neighbour of one of the party's seats, or else the free seat closest to its first. */
    public static String beside(Pickable free, List<String> party) {
        SeatPlan plan = free.plan();
        return party.stream()
                .flatMap(seat -> IntStream.of(plan.rank(seat) - 1, plan.rank(seat) + 1)
                        .filter(rank -> rank >= 0 && rank < plan.size())
                        .mapToObj(plan::label)
                        .filter(next -> free.has(next) && plan.neighbours(seat, next)))
                .findFirst()
                .orElseGet(() -> nearest(free, party.get(0)));
    }

    /** The free seat closest to the given one, in its own section if that has any. */
    public static String nearest(Pickable free, String label) {
        SeatPlan plan = free.plan();
        int wanted = plan.rank(label);
        int home = plan.rowOf(wanted);
        int rows = plan.rows().size();
        long shortest = Long.MAX_VALUE;
        int nearest = -1;
        // Outwards from the wanted row, so that a near seat found early rules most rows out.
        for (int step = 0; step < 2 * rows; step++) {
            int row = home + (step % 2 == 0 ? step / 2 : -(step / 2 + 1));
            if (row < 0 || row >= rows) {
                continue;
            }
            long rowDistance = rowDistance(plan, home, row);
            if (rowDistance >= shortest || free.longestRun(row) == 0) {
                continue;
            }
            for (Pickable.Run run : free.runs(row)) {
                long offset = (long) plan.position(wanted) - plan.position(run.start());
                int rank = run.start() + (int) Math.max(0, Math.min(run.length() - 1, offset));
                long along = Math.min(1L << 24, Math.abs((long) plan.position(rank) - plan.position(wanted)));
                if (rowDistance + along * along < shortest) {
                    shortest = rowDistance + along * along;
                    nearest = rank;
                }
            }
        }
        return plan.label(nearest);
    }

    private static long rowDistance(SeatPlan plan, int from, int to) {
        SeatPlan.Row a = plan.rows().get(from);
        SeatPlan.Row b = plan.rows().get(to);
        boolean sameSection = a.section().equals(b.section());
        long across = ROW_DISTANCE * (sameSection ? a.depth() - b.depth() : from - to);
        return across * across + (sameSection ? 0 : FAR);
    }

    private static int bestStart(Pickable free, int row, int party) {
        long lowest = Long.MAX_VALUE;
        int best = -1;
        for (Pickable.Run run : free.runs(row)) {
            int last = run.end() - party;
            // Only starts next to the most central one can win: two steps leave any stranded seat behind.
            long towardsCentre = -signedOffCentre(free.plan(), row, run.start(), party) / 2;
            int central = run.start() + (int) Math.max(0, Math.min(last - run.start(), towardsCentre));
            for (int start = Math.max(run.start(), central - 2); start <= Math.min(last, central + 2); start++) {
                int stranded = (start - run.start() == 1 ? 1 : 0) + (last - start == 1 ? 1 : 0);
                long cost = stranded * FAR + offCentre(free.plan(), row, start, party);
                if (cost < lowest) {
                    lowest = cost;
                    best = start;
                }
            }
        }
        return best;
    }

    private static long offCentre(SeatPlan plan, int row, int start, int party) {
        return Math.abs(signedOffCentre(plan, row, start, party));
    }

    /** In half seats, and negative before the row's middle. */
    private static long signedOffCentre(SeatPlan plan, int row, int start, int party) {
        SeatPlan.Row span = plan.rows().get(row);
        return 2L * plan.position(start) + party - 1 - plan.position(span.start()) - plan.position(span.end() - 1);
    }
}
