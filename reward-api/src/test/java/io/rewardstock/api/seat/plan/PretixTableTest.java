package io.rewardstock.api.seat.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.Seat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.MediaType;

class PretixTableTest {
    @Test
    void addsUpPositionsAndFindsAisles() {
        String plan = """
                {"name": "Club", "zones": [{"name": "Left", "position": {"x": 100, "y": 10}, "areas": [{}], "rows": [
                  {"row_number": "1", "position": {"x": 5, "y": 20}, "seats": [%s]},
                  {"row_number": 1, "seats": [{"seat_number": 9, "position": {"x": 300, "y": 0}}]}]}]}""".formatted(Stream.of(0, 25, 50, 100, 125)
                .map(x -> "{\"seat_number\": \"" + (20 - x / 25) + "\", \"category\": \"VIP\", \"position\": {\"x\": "
                        + x + ", \"y\": 1}}")
                .collect(joining(",")));

        List<Seat> seats = read(plan).seats();

        assertThat(seats).extracting(Seat::position).containsExactly(1, 2, 3, 5, 6, 8);
        assertThat(seats.get(1)).isEqualTo(new Seat("Left", "1", "19", 2, new Seat.Traits("VIP", false, 130.0, 31.0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"seats": []}                                                       | has no zones
            {"zones": [null]}                                                   | line 1, column
            {"zones": [{"rows": 1}]}                                            | line 1, column
            {"zones": []}                                                       | no seats
            {"zones": [{"name": "Z", "rows": [{"row_number": 4, "seats": [{}]}]}]} | zone Z, row 4, seat 1 has no number
            """)
    void aFaultSaysWhereItIs(String plan, String message) {
        assertThatThrownBy(() -> read(plan))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"2, Club-1-3, Club-2-3", "1, Club-Table 1-Chair 3, Club-Bar 1-3"})
    void thePlansWordsNameRowsAndSeatsAndEnterALabelOnlyToTellItApart(int secondRow, String first, String second) {
        String plan = """
                {"zones": [{"name": "Club", "rows": [
                  {"row_number": "1", "row_label": "Table %s", "seat_label": "Chair %s", "seats": [{"seat_number": "3"}]},
                  {"row_number": "SECOND", "row_label": "Bar", "seat_label": null, "seats": [{"seat_number": "3"}]}]}]}""";

        assertThat(read(plan.replace("SECOND", "" + secondRow)).seats())
                .extracting(seat -> String.join("|", seat.label(), seat.row(), seat.number()))
                .containsExactly(first + "|Table 1|Chair 3", second + "|Bar " + secondRow + "|3");
    }

    @Test
    void aSeatMayBeMarkedAsAccessibleAndAZoneNeedsNoName() {
        String plan = """
                {"zones": [{"name": "Z", "rows": [{"row_number": "1", "seats": [{"seat_number": 1, "wheelchair": true}, {"seat_number": 2, "wheelchair": false}]}]},
                  {"rows": [{"row_number": "２", "row_label": "Box", "seats": [{"seat_number": 1, "accessible": true}]}]}]}""";

        assertThat(read(plan).seats())
                .extracting(seat -> seat.label() + " " + seat.traits().accessible())
                .containsExactly("Z-1-1 true", "Z-1-2 false", "2-1 true");
    }

    private static PlanFile read(String plan) {
        return PlanFile.read(plan.getBytes(UTF_8), MediaType.APPLICATION_JSON, Map.of());
    }
}
