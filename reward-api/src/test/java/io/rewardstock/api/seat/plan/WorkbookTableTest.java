package io.rewardstock.api.seat.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.seat.Seat;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.MediaType;

class WorkbookTableTest {
    private static final byte[] SMALL = Workbooks.of("row,number\nA,1", workbook -> {});

    @Test
    void readsTheFirstSheetAsItIsDisplayed() {
        byte[] file = Workbooks.of("Spring season\n\nsection,row,number,blocked\n1층,A,1\n,,2\n,B,3", workbook -> {
            var sheet = workbook.getSheetAt(0);
            Stream.of("A1:D1", "A4:A6", "B4:B5").map(CellRangeAddress::valueOf).forEach(sheet::addMergedRegion);
            var twoDigits = workbook.createCellStyle();
            twoDigits.setDataFormat(workbook.createDataFormat().getFormat("00"));
            sheet.getRow(3).getCell(2).setCellStyle(twoDigits);
            sheet.getRow(4).createCell(3).setCellValue(true);
            sheet.getRow(5).getCell(2).setCellFormula("C5+5");
            workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
            workbook.createSheet("Prices").createRow(0).createCell(0).setCellValue("row");
        });

        assertThat(read(file).seats()).extracting(Seat::label).containsExactly("1층-A-01", "1층-A-2", "1층-B-7");
        assertThat(read(file).blocked()).containsExactly("1층-A-2");
    }

    @Test
    void aFormulasErrorNamesItsLine() {
        byte[] file = Workbooks.of(
                "row,number\nA,1\n\nA,2",
                workbook -> workbook.getSheetAt(0).getRow(3).getCell(0).setCellErrorValue(FormulaError.REF));

        assertThatThrownBy(() -> read(file)).hasMessageContaining("line 4 has the row #REF!");
    }

    @Test
    void whatWouldFillTheHeapIsRefused() {
        assertThatThrownBy(() -> read(Workbooks.edited(SMALL, "sheet1.xml", xml -> new byte[51 << 20])))
                .hasMessageContaining("at most 50 MiB");
        assertThatThrownBy(() -> read(Workbooks.edited(SMALL, "styles.xml", xml -> new byte[5 << 20])))
                .hasMessageContaining("at most 4 MiB");
        String wide = IntStream.range(3, 900)
                .mapToObj("<row r='%1$d'><c r='XFD%1$d'><v>1</v></c></row>"::formatted)
                .collect(joining());
        assertThatThrownBy(() -> read(Workbooks.edited(
                        SMALL,
                        "sheet1.xml",
                        xml -> xml.replace("</sheetData>", wide + "</sheetData>")
                                .getBytes(UTF_8))))
                .hasMessageContaining("3000000 cells");
    }

    @Test
    void aCountThatTheFileStatesIsNotBelieved() {
        byte[] file = Workbooks.edited(
                SMALL,
                "sharedStrings.xml",
                xml -> xml.replaceAll("uniqueCount=\"\\d+", "uniqueCount=\"2000000000")
                        .getBytes(UTF_8));

        assertThat(read(file).seats()).hasSize(1);
    }

    @Test
    void anotherKindOfFileIsToldWhatToDo() {
        assertThatThrownBy(() -> read("row,number\nA,1".getBytes(UTF_8)))
                .hasMessageContaining("save it again as .xlsx");
    }

    @Test
    void hiddenSheetsArePassedOver() {
        byte[] file = Workbooks.of("row,number\nOld,1", workbook -> {
            var sheet = workbook.createSheet("Tonight");
            sheet.createRow(0).createCell(0).setCellValue("seat");
            sheet.createRow(1).createCell(0).setCellValue("A1");
            workbook.setSheetVisibility(0, SheetVisibility.HIDDEN);
        });

        assertThat(read(file).seats()).extracting(Seat::label).containsExactly("A1");
    }

    @Test
    void aFormulaThatWasNeverWorkedOutNamesItsCellIfItIsRead() {
        Consumer<XSSFWorkbook> formula =
                workbook -> workbook.getSheetAt(0).getRow(1).createCell(2).setCellFormula("1=1");

        assertThatThrownBy(() -> read(Workbooks.of("row,number,blocked\nA,1", formula)))
                .hasMessageContaining("no stored value in cell C2");
        assertThat(read(Workbooks.of("row,number,note\nA,1", formula)).seats()).hasSize(1);
    }

    @Test
    void placesAreReadByValueAndNumbersAsDisplayed() {
        byte[] file = Workbooks.of("row,number,position,x,y\nA,1,1200,0.25,1234.5", workbook -> {
            var rounded = workbook.createCellStyle();
            rounded.setDataFormat(workbook.createDataFormat().getFormat("#,#00"));
            workbook.getSheetAt(0).getRow(1).forEach(cell -> cell.setCellStyle(rounded));
        });

        assertThat(read(file).seats())
                .containsExactly(new Seat("", "A", "01", 1200, new Seat.Traits(null, false, 0.25, 1234.5)));
    }

    @ParameterizedTest
    @ValueSource(shorts = {16, 31, 55, 56, 58})
    void aRangeThatExcelMadeADateIsNoSeatNumber(short format) {
        byte[] file = Workbooks.of("row,number\nA,46030", workbook -> {
            var date = workbook.createCellStyle();
            date.setDataFormat(format);
            workbook.getSheetAt(0).getRow(1).getCell(1).setCellStyle(date);
        });

        assertThatThrownBy(() -> read(file)).hasMessageContaining("looks like a date");
    }

    private static PlanFile read(byte[] file) {
        return PlanFile.read(file, MediaType.valueOf(PlanFile.WORKBOOK), Map.of());
    }
}
