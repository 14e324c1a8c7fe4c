package io.rewardstock.api.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.reservation.ReservedItem;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** CSV that Excel opens as UTF-8, and in which no user's text turns into a formula, a number or a date. */
final class ExportWriter {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final CSVFormat FORMAT = CSVFormat.EXCEL
            .builder()
            .setHeader(
                    "fundingId",
                    "userId",
                    "status",
                    "reservationId",
                    "rewardId",
                    "rewardName",
                    "optionId",
                    "optionName",
                    "seats",
                    "quantity",
                    "itemAmount",
                    "confirmedAt")
            .get();

    /** A formula; a number, or a date such as the seat 1-12; a date such as the seat MAR-1; a truth value. */
    private static final Pattern NOT_READ_AS_TEXT = Pattern.compile(
            "[\\t\\r\\n].*|\\s*[-=+@＝＋－＠].*|[\\s$(.]*\\d[-\\d\\s.,:/%)e+]*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- /]\\d+|true|false",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final CSVPrinter csv;

    ExportWriter(OutputStream out) throws IOException {
        csv = FORMAT.print(new BufferedWriter(new OutputStreamWriter(out, UTF_8)).append(BYTE_ORDER_MARK));
    }

    void write(Reports.ExportRow row) {
        ReservedItem item = row.item();
        try {
            csv.printRecord(
                    row.fundingId(),
                    row.userId(),
                    row.status(),
                    item.reservationId(),
                    item.rewardId(),
                    asText(row.rewardName()),
                    item.optionId(),
                    asText(requireNonNullElse(row.optionName(), "")),
                    asText(String.join(", ", item.seats())),
                    item.quantity(),
                    item.itemAmount(),
                    row.confirmedAt());
        } catch (IOException callerLeft) {
            throw new UncheckedIOException(callerLeft);
        }
    }

    void finish() throws IOException {
        csv.flush();
    }

    private static String asText(String text) {
        return NOT_READ_AS_TEXT.matcher(text).matches() ? "'" + text : text;
    }
}
