package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;

/** Reads separated values as spreadsheets save them. */
final class TextTable {
    private TextTable() {}

    /** The separator is the one under which a line looks most like a header. */
    static Table read(byte[] file, Charset charset, Map<Role, String> named) {
        String text = decode(file, charset);
        record Attempt(char separator, Header header) {}
        char separator = Stream.of(',', ';', '\t')
                .flatMap(each ->
                        Header.find(top(text, each).lines(), named).map(header -> new Attempt(each, header)).stream())
                .max(Comparator.comparing(Attempt::header, Header.bestSeparated()))
                .map(Attempt::separator)
                .orElse(',');
        Table table = new Table();
        try {
            fill(table, text, separator, Long.MAX_VALUE);
        } catch (UncheckedIOException unclosed) {
            throw Table.unreadable("A quotation mark is never closed: "
                    + String.valueOf(requireNonNull(unclosed.getCause()).getMessage())
                            .replace("startline", "from line"));
        }
        return table;
    }

    private static Table top(String text, char separator) {
        Table table = new Table();
        try {
            fill(table, text, separator, Table.MAX_TITLE_LINES);
        } catch (UncheckedIOException unclosed) {
            // The lines before it may still hold the header.
        }
        return table;
    }

    private static void fill(Table table, String text, char separator, long lines) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setMaxRows(lines)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            while (!table.overflows() && records.hasNext()) {
                CSVRecord record = records.next();
                long offset = record.getCharacterPosition();
                table.add(() -> "line " + lineAt(text, offset), Arrays.asList(record.values()));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static String decode(byte[] file, Charset declared) {
        boolean marked = Stream.of(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .anyMatch(mark -> file.length > 1 && Arrays.equals(file, 0, 2, mark.getBytes(), 0, 2));
        Charset charset = marked ? StandardCharsets.UTF_16 : declared;
        ByteBuffer bytes = ByteBuffer.wrap(file);
        String text;
        try {
            text = charset.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException malformed) {
            String before = new String(file, 0, bytes.position(), charset);
            throw Table.unreadable("The text on line " + lineAt(before, before.length()) + " is not valid "
                    + charset.name() + ". Save the file as CSV UTF-8, or name its charset, such as cp949");
        }
        if (text.indexOf('\0') >= 0) {
            throw Table.unreadable("There is a NUL on line " + lineAt(text, text.indexOf('\0')) + ", so this is not "
                    + charset.name() + " text. Save the file as CSV UTF-8");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static long lineAt(String text, long offset) {
        return (text.substring(0, (int) offset) + ".").lines().count();
    }
}
