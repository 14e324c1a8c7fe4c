package io.rewardstock.domain.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The manual's words on picking, by trying every seat. */
final class Picking {
    private Picking() {}

    static List<String> best(ModelReward hall, Set<String> free, int party) {
        List<String> scattered = new ArrayList<>();
        for (int index = 0; index < hall.rows; index++) {
            List<String> row = hall.row(index);
            IntPredicate isFree = i -> i >= 0 && i < row.size() && free.contains(row.get(i));
            Optional<Integer> start = IntStream.range(0, row.size())
                    .filter(i -> IntStream.range(i, i + party).allMatch(isFree))
                    .boxed()
                    .min(Comparator.comparingInt((Integer i) -> (isFree.test(i - 1) && !isFree.test(i - 2) ? 1 : 0)
                                    + (isFree.test(i + party) && !isFree.test(i + party + 1) ? 1 : 0))
                            .thenComparingInt(i -> Math.abs(2 * i + party - row.size())));
            if (start.isPresent()) {
                return row.subList(start.get(), start.get() + party);
            }
            IntStream.range(0, row.size())
                    .filter(isFree)
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> Math.abs(2 * i + 1 - row.size())))
                    .limit(party - scattered.size())
                    .sorted()
                    .forEach(i -> scattered.add(row.get(i)));
        }
        return scattered;
    }

    /** A row counts as two seats. A tie goes to the nearer row, then the one in front, then the left. */
    static String nearest(Set<String> free, String wanted) {
        ToIntFunction<String> rows = seat -> seat.charAt(0) - wanted.charAt(0);
        ToIntFunction<String> along = seat -> seat.charAt(2) - wanted.charAt(2);
        return Collections.min(
                free,
                Comparator.<String>comparingDouble(
                                seat -> Math.hypot(2 * rows.applyAsInt(seat), along.applyAsInt(seat)))
                        .thenComparingInt(seat -> Math.abs(rows.applyAsInt(seat)))
                        .thenComparingInt(rows)
                        .thenComparingInt(along));
    }

    static String beside(Set<String> free, List<String> party) {
        return party.stream()
                .flatMap(seat -> Stream.of(along(seat, -1), along(seat, 1)))
                .filter(free::contains)
                .findFirst()
                .orElse(nearest(free, party.get(0)));
    }

    /** After those that come first, one beside a kept one, or else the one with the most of the others in line after it. */
    static List<String> kept(List<String> own, List<String> first, int count) {
        Set<String> kept = new HashSet<>(first.stream().limit(count).toList());
        while (kept.size() < Math.min(count, own.size())) {
            List<String> left =
                    own.stream().filter(seat -> !kept.contains(seat)).sorted().toList();
            kept.add(Collections.max(
                    left,
                    Comparator.comparingLong(seat -> kept.contains(along(seat, -1)) || kept.contains(along(seat, 1))
                            ? Long.MAX_VALUE
                            : Stream.iterate(seat, left::contains, each -> along(each, 1))
                                    .count())));
        }
        return own.stream().filter(kept::contains).toList();
    }

    private static String along(String seat, int steps) {
        return seat.substring(0, 2) + (char) (seat.charAt(2) + steps);
    }
}
