package io.rewardstock.api.seat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.Seat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeatPlanReaderTest {
    private static final List<Seat> CLEAN = List.of(new Seat("1층", "A", "01", 1), new Seat("1층", "A", "02", 2));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "section,row,number\n1층,A,01\n1층,A,02",
                "\uFEFFsection,row,number\r\n1층,A,01\r\n1층,A,02\r\n",
                "section,row,number\r1층,A,01\r1층,A,02\r",
                "sep=;\n\"Section\";\"ROW\";\" Number \"\n\"1층\";\"A\";\"01\"\n1층;A;02;;\n;;\n",
                "Main hall, spring\n\nnote\tnumber\trow\tsection\nx\t01\tA\t1층\n\n\t\t\t\n\t02\u00a0\t A\t1층",
                "\"Hall\" plan\n,section,row,number,position\n,1층,A,01,\n,1층,A,02,2.0"
            })
    void readsAPlanAsSpreadsheetsSaveIt(String file) throws IOException {
        assertThat(SeatPlanReader.read(file.getBytes(UTF_8), UTF_8)).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"EUC-KR", "UTF-16"})
    void anotherCharsetIsReadOnlyWhenItIsNamed(String name) throws IOException {
        byte[] file = "section,row,number\n1층,A,01\n1층,A,02".getBytes(Charset.forName(name));

        assertThat(SeatPlanReader.read(file, Charset.forName(name))).isEqualTo(CLEAN);
        assertThatThrownBy(() -> SeatPlanReader.read(file, UTF_8)).hasMessageContaining("Save the file as CSV UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seat/A1                            | needs the columns row and number
            row,number                         | no seats
            row,number,row/A,1,B               | line 1 has the column row twice
            Title//row,number/A,1//A,1         | line 6 repeats the seat A-1 of line 4
            row,number/A,1/A,01                | line 3 puts A-01 at position 1
            row,number/A,1a                    | line 2 needs a position
            row,number,position/A,1,1.5        | line 2 has the position 1.5
            row,number/A,1/,2                  | line 3 has no row
            row,number/A,1,2                   | line 2 has 3 cells
            row,number/A,1/"B,2/C,3            | line 3
            row,number/"A/B",1                 | line 2 makes a label
            section,row,number/A-B,C,1/A,B-C,1 | line 3 repeats the seat A-B-C-1
            """)
    void aFaultIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> SeatPlanReader.read(lines.replace('/', '\n').getBytes(UTF_8), UTF_8))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining(message);
    }
}
