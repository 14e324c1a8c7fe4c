package io.rewardstock.domain.seat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chooses which of a party's own seats stay when it shrinks. */
public final class SeatKeeper {
    private SeatKeeper() {}

    /**
     * So many of {@code own}, in their order: first those of {@code first}, and then whichever keep the party together.
     */
    public static List<String> keep(SeatPlan plan, List<String> own, List<String> first, int count) {
        List<String> kept = new ArrayList<>(first.subList(0, Math.min(count, first.size())));
        List<String> left = new ArrayList<>(own);
        left.removeAll(kept);
        left.sort(Comparator.comparingInt(plan::rank));
        while (kept.size() < count && !left.isEmpty()) {
            String next = left.stream()
                    .filter(seat -> kept.stream().anyMatch(other -> plan.neighbours(seat, other)))
                    .findFirst()
                    .orElseGet(() -> startOfLongestRun(plan, left));
            left.remove(next);
            kept.add(next);
        }
        return own.stream().filter(kept::contains).toList();
    }

    private static String startOfLongestRun(SeatPlan plan, List<String> byRank) {
        int best = 0;
        int longest = 0;
        int start = 0;
        for (int i = 0; i < byRank.size(); i++) {
            start = i > 0 && plan.neighbours(byRank.get(i - 1), byRank.get(i)) ? start : i;
            if (i - start > longest) {
                longest = i - start;
                best = start;
            }
        }
        return byRank.get(best);
    }
}
