package io.rewardstock.api.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** CSV that Excel opens as UTF-8, and in which no user's text turns into a formula, a number or a date. */
final class CsvWriter {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A formula; a number, or a date such as the seat 1-12; a date such as the seat MAR-1; a truth value. */
    private static final Pattern NOT_READ_AS_TEXT = Pattern.compile(
            "[\\t\\r\\n].*|\\s*[-=+@＝＋－＠].*|[\\s$(.]*\\d[-\\d\\s.,:/%)e+]*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- /]\\d+|true|false",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** A spreadsheet that is set to split at semicolons or tabs begins a cell here too, whatever the quotation marks say. */
    private static final Pattern BEFORE_INNER_FORMULA = Pattern.compile("[;\\t\\r\\n](?=[ \"]*+[-=+@＝＋－＠])");

    private final CSVPrinter csv;

    private final DateTimeFormatter times;

    CsvWriter(OutputStream out, String header, @Nullable ZoneId zone) throws IOException {
        times = zone == null ? DateTimeFormatter.ISO_INSTANT : DateTimeFormatter.ISO_OFFSET_DATE_TIME.withZone(zone);
        csv = CSVFormat.EXCEL
                .builder()
                .setHeader(header.split(",", -1))
                .get()
                .print(new BufferedWriter(new OutputStreamWriter(out, UTF_8)).append(BYTE_ORDER_MARK));
    }

    /** Every cell that is a string is taken for a user's text. */
    void write(@Nullable Object... cells) {
        try {
            csv.printRecord(Stream.of(cells)
                    .map(cell -> cell instanceof String text
                            ? guarded(text)
                            : cell instanceof Instant time ? times.format(time) : cell));
        } catch (IOException callerLeft) {
            throw new UncheckedIOException(callerLeft);
        }
    }

    void finish() throws IOException {
        csv.flush();
    }

    private static String guarded(String text) {
        return (NOT_READ_AS_TEXT.matcher(text).matches() ? "'" : "")
                + BEFORE_INNER_FORMULA.matcher(text).replaceAll("$0'");
    }
}
