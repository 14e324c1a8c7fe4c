package io.rewardstock.api.seat.plan;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the aisles of a row from where its seats stand. */
final class Aisles {
    /** A gap of more than so many times the row's median spacing. */
    private static final double AISLE = 1.5;

    private Aisles() {}

    /** For seats in their order along the row: from 1, with one skipped at each aisle. */
    static int[] positions(double[] xs, double[] ys) {
        double[] gaps = IntStream.range(1, xs.length)
                .mapToDouble(i -> Math.hypot(xs[i] - xs[i - 1], ys[i] - ys[i - 1]))
                .toArray();
        double[] sorted = Arrays.stream(gaps).sorted().toArray();
        double median = sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
        int[] positions = new int[xs.length];
        Arrays.setAll(positions, i -> i == 0 ? 1 : positions[i - 1] + (gaps[i - 1] > AISLE * median ? 2 : 1));
        return positions;
    }
}
