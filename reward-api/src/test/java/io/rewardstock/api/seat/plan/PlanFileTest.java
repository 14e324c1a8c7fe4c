package io.rewardstock.api.seat.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.errors.Problem;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.Seat;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.MediaType;

class PlanFileTest {
    private static final MediaType CSV = MediaType.valueOf("text/csv");
    private static final List<Seat> CLEAN = List.of(new Seat("1층", "A", "01", 1), new Seat("1층", "A", "02", 2));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "section,row,number\n1층,A,01\n1층,A,02",
                "\uFEFFsection,row,number\r\n1층,A,01\r\n1층,A,02\r\n",
                "section,row,number\r1층,A,01\r1층,A,02\r",
                "sep=;\n\"Section\";\"ROW\";\" Number \"\n\"1층\";\"A\";\"01\"\n1층;A;02;;\n;;\n",
                "Main hall, spring\n\nnote\tnumber\trow\tsection\nx\t01\tA\t1층\n\n\t\t\t\n\t02\u00a0\t A\t1층",
                "\"Hall\" plan\n,section,row,number,position\n,1층,A,01,\n,1층,A,02,2.0",
                "좌석\n구역,열,좌석 번호,\n1층,A,01-02,aisle",
                "zone,seat,grade\nsection,row,number\n1층,A,01\n1층,A,02"
            })
    void readsAPlanAsSpreadsheetsSaveIt(String file) {
        assertThat(PlanFile.read(file.getBytes(UTF_8), CSV, Map.of()).seats()).isEqualTo(CLEAN);
    }

    @Test
    void onlyAByteOrderMarkOrTheCallerSaysWhatTheCharsetIs() {
        String text = "section,row,number\n똠방,A,1";
        byte[] windows = text.getBytes(Charset.forName("MS949"));

        assertThat(Stream.of(
                        PlanFile.read(windows, MediaType.valueOf("text/csv;charset=cp949"), Map.of()),
                        PlanFile.read(("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE), CSV, Map.of()),
                        PlanFile.read(text.getBytes(StandardCharsets.UTF_16), CSV, Map.of())))
                .allSatisfy(plan -> assertThat(plan.seats().get(0).label()).isEqualTo("똠방-A-1"));
        assertThatThrownBy(() -> PlanFile.read(windows, CSV, Map.of()))
                .hasMessageContaining("Save the file as CSV UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            block,row,number/N,A,1/S,A,2                  | N-A-1@1 S-A-2@2
            row,number/A,1/A,2/Total,2                    | A-1@1 A-2@2
            zone,row,number/N,A,1/N Total,,1/합 계,6,6    | N-A-1@1
            note,row,number/,A,1/SUM:,1,1                 | A-1@1
            zone,row,number/Tribune Total,A,1             | Tribune Total-A-1@1
            row,number/2,1/２,２/2,３～４                 | 2-1@1 2-2@2 2-3@3 2-4@4
            row,number/2E+00,1.2E+01/1E5,2                | 2-12@12 1E5-2@2
            zone,row,number/N,A,1/S,A,1                   | N-A-1@1 S-A-1@1
            zone,section,row,number/N,1,A,1               | 1-A-1@1
            Zone,Row Name,seat_no/N,A,7번                 | N-A-7번@7
            row,seat,number/A,window,1                    | A-1@1
            row,number/A,1/A,3/A,7/B,2/B,4                | A-1@1 A-3@2 A-7@4 B-2@2 B-4@4
            row,number,position/A,1,1/A,3,3/A,5,5/B,1-2,1 | A-1@1 A-3@3 A-5@5 B-1-2@1
            row,number,x/A,1,1/A,2,2/A,3,0/A,4,3          | A-1@2 A-2@3 A-3@1 A-4@4
            row,number,x/A,1,1/A,2,5/A,3,0/A,4,6          | A-1@2 A-2@4 A-3@1 A-4@5
            row,number,x/A,1,0/A,3,1/A,4,2                | A-1@1 A-3@3 A-4@4
            row,number/A,3-1/A,9~10                       | A-3@3 A-2@2 A-1@1 A-9@9 A-10@10
            """)
    void labelsAndPositionsFollowFromTheColumns(String lines, String seats) {
        assertThat(read(lines).seats().stream()
                        .map(seat -> seat.label() + "@" + seat.position())
                        .collect(joining(" ")))
                .isEqualTo(seats);
    }

    @Test
    void withNoRowColumnTheNameSaysWhereASeatIs() {
        assertThat(read("seat/A12/Left-CCC-102/1층 A블록 3 7/5").seats())
                .extracting(seat -> String.join("|", seat.label(), seat.section(), seat.row(), "" + seat.position()))
                .containsExactly("A12||A|12", "Left-CCC-102|Left|CCC|102", "1층 A블록 3 7|1층 A블록|3|7", "5|||5");
    }

    @Test
    void parametersNameColumnsOrSayThatThereIsNone() {
        PlanFile plan = read(
                "排;seat;座位;x;Y;등급;Wheelchair;blocked/A;aisle;1;left;1.200,5;R;Yes;/A;;2;;;;0;TRUE",
                Map.of(Role.ROW, "排", Role.NUMBER, "座位", Role.X, ""));

        assertThat(plan.seats())
                .extracting(Seat::traits)
                .containsExactly(new Seat.Traits("R", true, null, 1200.5), Seat.Traits.NONE);
        assertThat(plan.blocked()).containsExactly("A-2");
        assertThat(plan.roles())
                .containsEntry("row", "排")
                .containsEntry("accessible", "Wheelchair")
                .hasSize(6);
        assertThat(plan.ignored()).containsExactly("seat", "x");
        assertThatThrownBy(() -> read("row,number/A,1", Map.of(Role.CATEGORY, "price")))
                .hasMessageContaining("no column price, which ?category= names");
    }

    @Test
    void rowsCanRankByNameAcrossSections() {
        assertThat(read("section,row,number/L,10,1/L,2,1/R,10,1/R,2,1/R,a,1")
                        .rankedByRow()
                        .seats())
                .extracting(Seat::label)
                .containsExactly("L-2-1", "R-2-1", "L-10-1", "R-10-1", "R-a-1");
    }

    @Test
    void anUnknownHeaderIsToldFromItsTitle() {
        assertThatThrownBy(() -> read("Großer Saal/Reihe;Platz;Notiz/A;1;Gang, links"))
                .isInstanceOfSatisfying(
                        RefusalException.class,
                        refused -> assertThat(Problem.of(refused.refusal()).columns())
                                .containsExactly("Reihe", "Platz", "Notiz"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            place/A1                           | needs the columns row and number
            row,number                         | no seats
            row,number,row/A,1,B               | line 1 has the column row twice
            row name,seat row,seat/A,1,1       | both row name and seat row for the row
            Title//row,number/A,1//A,1         | line 6 repeats the seat A-1 of line 4
            row,number/A,1/A,01                | line 3 puts A-01 at position 1
            row,number/A,aisle                 | line 2 needs a position
            row,number/A,8-Jan                 | looks like a date
            row,number/A,1-999999999           | at most 100000 seats, and line 2
            row,number,position/A,1,1.5        | line 2 has the position 1.5
            row,number,blocked/A,1,maybe       | line 2 has the blocked maybe
            row,number,x/A,1,NaN               | line 2 has the x NaN
            row,number,tier/A,1,#REF!          | line 2 has the category #REF!
            row,number/A,1/,2                  | line 3 has no row
            row,number/A,1,2                   | line 2 has 3 cells
            row,number/A,1/"B,2/C,3            | line 3
            row,number/"A/B",1                 | line 2 makes a label
            section,row,number/A-B,C,1/A,B-C,1 | line 3 repeats the seat A-B-C-1
            """)
    void aFaultIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "section,row,number/%s,A,1-99999",
                "zone,row,number/Z,%s,1-99999",
                "row,number,category/A,1-99999,%s"
            })
    void aSmallFileCannotMakeLabelsThatFillTheHeap(String lines) {
        assertThatThrownBy(() -> read(lines.formatted("가".repeat(191)))).hasMessageContainingAll("8 MiB", "line 2");
        assertThat(read(lines.formatted("올림픽 주경기장 2층 동쪽 가 구역")).seats()).hasSize(99_999);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reihe,Platz/A,1/X,1", "Saal/Reihe,Platz/Y,1/X,1", "Reihe,Platz/Seat,A1/Block,A2"})
    void aLineOfDataIsNotTheHeaderForWhatACellSpells(String lines) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOfSatisfying(
                        RefusalException.class,
                        refused -> assertThat(Problem.of(refused.refusal()).columns())
                                .containsExactly("Reihe", "Platz"));
    }

    @Test
    void norWhenTheHeaderIsKnown() {
        assertThat(read("seat,kind,mark/A1,seat,X/A2,wheelchair,").seats())
                .extracting(Seat::label)
                .containsExactly("A1", "A2");
        assertThat(read("Main hall/row,seat,2027/A,1,9").seats()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A,1/A,2/B,1                            |        | line 1 is a seat, so the file has no header
            A,1/A,2/B,1                            | 1      | line 1 is a seat, so the file has no header
            Saal/A,1-8/B,1-8                       | 1-8    | line 2 is a seat, so the file has no header
            Row,1,2,3/A,x,x,x/B,x,,x               | 1      | drawn grid
            Row,Seat 1,Seat 2,Seat 3/A,A1,A2,A3    |        | drawn grid
            Stage/A1,A2,A3,,A4/B1,B2,B3,,B4        |        | drawn grid
            row,number,,,/A,1,2,3,4/B,7,5,3,1      |        | drawn grid
            Row,Seats/A,12/B,14/C,14               | Seats  | a count of seats for each row
            구역,열,좌석/1층,A,12석/1층,B,9석/2층,A,9석 |        | a count of seats for each row
            """)
    void whatIsNoListOfSeatsIsRefusedWithTheCause(String lines, String numberColumn, String cause) {
        assertThatThrownBy(() -> read(lines, numberColumn == null ? Map.of() : Map.of(Role.NUMBER, numberColumn)))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "row,number/A,12/B,14/C,14",
                "row,seat/A,1/B,2/C,2",
                "row,seat/A,2/A,3/B,2",
                "row,number,x,y,P1,P2,P3/A,1,2,3/A,2,3,4/B,1,2,3"
            })
    void aListThatOnlyResemblesThemLoads(String lines) {
        assertThat(read(lines).seats()).hasSize(3);
    }

    private static PlanFile read(String lines) {
        return read(lines, Map.of());
    }

    private static PlanFile read(String lines, Map<Role, String> named) {
        return PlanFile.read(lines.replace('/', '\n').getBytes(UTF_8), CSV, named);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zone,block,row,number/N,1,A,1          | has both zone and block
            row,number,tier,grade/A,1,x,y          | has both tier and grade
            section,row,number/F,A,1/,A,2/G,A,1    | line 3 has no section
            section,row,number/,A,1/,A,2/G,A,1     | line 2 has no section
            section,row,number/Total,A,1/Total,A,2 | line 3 has Total
            """)
    void aPlanThatCouldBeReadInTwoWaysIsRefused(String lines, String message) {
        assertThatThrownBy(() -> read(lines)).hasMessageContaining(message);
    }

    @Test
    void anEmptySectionParameterLeavesAColumnOutOfTheLabels() {
        assertThat(read("block,row,number/N,A,1", Map.of(Role.SECTION, "")).seats())
                .extracting(Seat::label)
                .containsExactly("A-1");
    }
}
