package io.rewardstock.domain.seat;

import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatPickerTest {
    @ParameterizedTest
    @CsvSource({
        "......, 2, A-3 A-4",
        "x.x.x./......, 2, B-3 B-4",
        ".. ../..., 3, B-1 B-2 B-3",
        "x...x..x, 2, A-6 A-7",
        ".x.x./x.xxx, 4, A-1 A-3 A-5 B-2",
        ".x.x.xxx., 2, A-3 A-5",
        ".xxx.x.x., 2, A-5 A-7",
        "xx.........., 2, A-6 A-7"
    })
    void picksCentralNeighboursInTheBestRowWithoutStrandingASeat(String hall, int party, String seats) {
        assertThat(String.join(" ", SeatPicker.best(map(hall).pickable(null), party)))
                .isEqualTo(seats);
    }

    @ParameterizedTest
    @CsvSource({
        "..xxx./......, A-3, A-2",
        "xxxxx./......, A-1, B-1",
        "xxx/xxx/xx., A-1, C-3",
        "x.x/xxx/xxx, C-2, A-2",
        ".xx/xxx/xxx/xxx/.xx, D-1, E-1",
        "xxx./.xxx, A-1, B-1"
    })
    void findsTheNearestFreeSeat(String hall, String wanted, String nearest) {
        assertThat(SeatPicker.nearest(map(hall).pickable(null), wanted)).isEqualTo(nearest);
    }

    @Test
    void aPartyGetsFreeSeatsSideBySideInTheFirstRowThatHasThem() {
        Random random = new Random(1);
        for (int round = 0; round < 3_000; round++) {
            List<String> rows = Stream.generate(() -> random.ints(1 + random.nextInt(12), 0, 6)
                                    .mapToObj(i -> "...xx ".substring(i, i + 1))
                                    .collect(joining())
                            + ".")
                    .limit(4)
                    .toList();
            int party = 1 + random.nextInt(4);
            SeatMap map = map(String.join("/", rows));

            List<String> seats = SeatPicker.best(map.pickable(null), party);

            assertThat(seats)
                    .as("%s", rows)
                    .hasSize(party)
                    .doesNotHaveDuplicates()
                    .noneMatch(map::isTaken);
            rows.stream()
                    .filter(row -> row.contains(".".repeat(party)))
                    .findFirst()
                    .ifPresent(row -> {
                        int first = Integer.parseInt(seats.get(0).substring(2));
                        assertThat(seats)
                                .as("%s", rows)
                                .isEqualTo(IntStream.range(first, first + party)
                                        .mapToObj(number -> (char) ('A' + rows.indexOf(row)) + "-" + number)
                                        .toList());
                    });
        }
    }

    /** Rows are parted by slashes. A dot is a free seat, an x a taken one and a space an aisle. */
    private static SeatMap map(String drawing) {
        Map<Seat, Boolean> seats = new LinkedHashMap<>();
        String[] rows = drawing.split("/", -1);
        for (int row = 0; row < rows.length; row++) {
            for (int i = 0; i < rows[row].length(); i++) {
                if (rows[row].charAt(i) != ' ') {
                    seats.put(
                            new Seat("", Character.toString('A' + row), Integer.toString(i + 1), i + 1),
                            rows[row].charAt(i) == 'x');
                }
            }
        }
        SeatMap map = SeatMap.empty(new SeatPlan(randomUUID(), List.copyOf(seats.keySet())));
        seats.forEach((seat, taken) -> map.set(seat.label(), taken));
        return map;
    }
}
