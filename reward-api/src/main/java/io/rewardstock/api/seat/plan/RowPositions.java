package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.seat.Seat;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Gathers one row's seats, and says which are neighbours where the file gives no positions. */
final class RowPositions {
    private final Map<Integer, Seat> seats = new LinkedHashMap<>();
    private boolean given;

    /** False if the row has a seat there already. */
    boolean add(Seat seat, boolean positionGiven) {
        given |= positionGiven;
        return seats.putIfAbsent(seat.position(), seat) == null;
    }

    /** From where a seat stands by its number to where it really does. */
    IntUnaryOperator corrected() {
        if (given || seats.size() < 3) {
            return position -> position;
        }
        // As on one side of a centre aisle.
        if (seats.keySet().stream().map(position -> position & 1).distinct().count() == 1) {
            return position -> Math.floorDiv(position + 1, 2);
        }
        Map<Integer, Integer> sides =
                seats.values().stream().anyMatch(seat -> seat.traits().x() == null) ? sidesAsListed() : sidesAlongX();
        return position -> sides.getOrDefault(position, position);
    }

    /** Empty unless the file lists three or more odd numbers and then three or more even ones, or the other way round. */
    private Map<Integer, Integer> sidesAsListed() {
        List<Integer> numbers = List.copyOf(seats.keySet());
        int[] turns = IntStream.range(1, numbers.size())
                .filter(i -> (numbers.get(i) - numbers.get(i - 1)) % 2 != 0)
                .toArray();
        if (turns.length != 1 || turns[0] < 3 || numbers.size() - turns[0] < 3) {
            return Map.of();
        }
        Map<Integer, Integer> positions = new HashMap<>();
        int first = 1;
        for (List<Integer> side : List.of(numbers.subList(0, turns[0]), numbers.subList(turns[0], numbers.size()))) {
            int start = side.get(0) > side.get(side.size() - 1) ? Collections.max(side) : Collections.min(side);
            for (int number : side) {
                positions.put(number, first + Math.abs(number - start) / 2);
            }
            // One position is skipped, as at an aisle.
            first = Collections.max(positions.values()) + 2;
        }
        return positions;
    }

    /** Empty unless the numbers, read along {@code x}, are odd on one side and even on the other. */
    private Map<Integer, Integer> sidesAlongX() {
        List<Seat> along = seats.values().stream()
                .sorted(Comparator.comparingDouble(RowPositions::x))
                .toList();
        int[] steps = IntStream.range(1, along.size())
                .map(i -> along.get(i).position() - along.get(i - 1).position())
                .toArray();
        boolean countsOneWay =
                IntStream.of(steps).map(Integer::signum).distinct().count() == 1;
        if (countsOneWay || IntStream.of(steps).filter(step -> step % 2 != 0).count() != 1) {
            return Map.of();
        }
        int[] positions = Aisles.positions(
                along.stream().mapToDouble(RowPositions::x).toArray(),
                along.stream()
                        .mapToDouble(seat -> requireNonNullElse(seat.traits().y(), 0.0))
                        .toArray());
        return IntStream.range(0, positions.length)
                .boxed()
                .collect(toMap(i -> along.get(i).position(), i -> positions[i]));
    }

    private static double x(Seat seat) {
        return requireNonNull(seat.traits().x());
    }
}
