package io.rewardstock.api.seat.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.seat.Seat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.MediaType;

class VenueFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        5 3 1 2 4 6   | 1 2 3 5 6 7
        2 4 6 8 5 3 1 | 1 2 3 4 6 7 8
        9 3 1 2 4 6   | 1 4 5 7 8 9
        1 3 5 2 4 6   | 1 2 3 5 6 7
        1 2 3 4 5 6   | 1 2 3 4 5 6
        3 1 2 4 6     | 3 1 2 4 6
        """)
    void oddAndEvenSidesHaveNeighboursTwoApart(String numbers, String positions) {
        assertThat(read("row,number/A," + numbers.replace(" ", "/A,"), Map.of()).seats().stream()
                        .map(seat -> "" + seat.position())
                        .collect(joining(" ")))
                .isEqualTo(positions);
    }

    @Test
    void wholeNumbersThatWereSavedAsDecimalsAreWholeAgain() {
        assertThat(read("section,row,number/2.0,1.0,7.0/2.1,1.00,08.0", Map.of())
                        .seats())
                .extracting(Seat::label)
                .containsExactly("2-1-7", "2.1-1-08");
    }

    @Test
    void labelsThatDifferOnlyInCaseAreRefusedWithBothLines() {
        assertThatThrownBy(() -> read("section,row,number/Stalls,A,1/STALLS,a,1", Map.of()))
                .hasMessageContainingAll("line 3", "line 2");
    }

    @Test
    void aSectionMayBeSeveralColumnsUnlessAHeaderIsSpelledSo() {
        PlanFile plan = read("Block,Floor,row,number/C,1F,A,1/,2F,A,1", Map.of(Role.SECTION, "Floor,Block"));
        assertThat(plan.seats()).extracting(Seat::label).containsExactly("1F-C-A-1", "2F-A-1");
        assertThat(plan.roles()).containsEntry("section", "Floor,Block");
        assertThat(plan.ignored()).isEmpty();

        assertThat(read("\"Floor,Block\",row,number/X,A,1", Map.of(Role.SECTION, "Floor,Block"))
                        .seats())
                .extracting(Seat::label)
                .containsExactly("X-A-1");
        assertThatThrownBy(() -> read("Floor,row,number/1F,A,1", Map.of(Role.SECTION, "Floor,Blok")))
                .hasMessageContaining("has no column Blok");
    }

    @Test
    void aFlagMayBeOneValueOfAColumn() {
        PlanFile plan = read(
                "row,number,type/A,1,Wheelchair/A,2,house/A,3,standard",
                Map.of(Role.ACCESSIBLE, "type:wheelchair", Role.BLOCKED, "type:house"));
        assertThat(plan.seats()).extracting(seat -> seat.traits().accessible()).containsExactly(true, false, false);
        assertThat(plan.blocked()).containsExactly("A-2");
    }

    private static PlanFile read(String lines, Map<Role, String> named) {
        return PlanFile.read(lines.replace('/', '\n').getBytes(UTF_8), MediaType.valueOf("text/csv"), named);
    }
}
