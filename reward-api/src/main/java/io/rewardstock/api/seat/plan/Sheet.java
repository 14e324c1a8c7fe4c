package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.model.Styles;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;

/** Gathers a worksheet's cells as they are displayed, and fills in those that are merged. */
final class Sheet implements XSSFSheetXMLHandler.SheetContentsHandler {
    private static final int MAX_CELLS = 3_000_000;

    /** What a number that is kept beside its text takes of the heap, in cells. */
    private static final int CELLS_A_VALUE = 2;

    private final NavigableMap<Integer, List<String>> rows = new TreeMap<>();
    private final Map<Integer, Map<Integer, String>> values = new HashMap<>();
    private int row;
    private int column;
    private long cells;

    ContentHandler handler(@Nullable Styles styles, SharedStrings texts) {
        return new XSSFSheetXMLHandler(styles, texts, this, new DataFormatter(Locale.US), false) {
            private final StringBuilder value = new StringBuilder();

            private String type = "n";
            private boolean formula;
            private boolean inValue;

            @Override
            public void startElement(String uri, String localName, String name, Attributes attributes)
                    throws SAXException {
                super.startElement(uri, localName, name, attributes);
                inValue = localName.equals("v");
                formula |= localName.equals("f");
                if (localName.equals("c")) {
                    String reference = attributes.getValue("r");
                    type = requireNonNullElse(attributes.getValue("t"), "n");
                    formula = false;
                    value.setLength(0);
                    column = reference == null ? column + 1 : new CellReference(reference).getCol();
                } else if (localName.equals("mergeCell")) {
                    fill(CellRangeAddress.valueOf(attributes.getValue("ref")));
                }
            }

            @Override
            public void characters(char[] text, int start, int length) throws SAXException {
                super.characters(text, start, length);
                value.append(text, start, inValue && type.equals("n") ? length : 0);
            }

            @Override
            public void endElement(String uri, String localName, String name) throws SAXException {
                super.endElement(uri, localName, name);
                inValue = false;
                if (localName.equals("c") && type.equals("n")) {
                    endNumber(value.toString().strip(), formula);
                }
            }
        };
    }

    /** A formula's result has a type only once it has been worked out, so one that has none passes for an empty number. */
    private void endNumber(String stored, boolean formula) {
        List<String> texts = rows.getOrDefault(row, List.of());
        if (stored.isEmpty() && formula) {
            put(row, column, Table.NO_VALUE + new CellReference(row, column).formatAsString());
        } else if (!stored.isEmpty()
                && (column >= texts.size() || !texts.get(column).equals(stored))) {
            cells += CELLS_A_VALUE;
            values.computeIfAbsent(row, same -> new HashMap<>(4))
                    .put(
                            column,
                            NumberToTextConverter.toText(Double.parseDouble(stored))
                                    .intern());
        }
    }

    Table table() {
        Table table = new Table();
        rows.forEach(
                (index, texts) -> table.add(() -> "line " + (index + 1), texts, values.getOrDefault(index, Map.of())));
        return table;
    }

    @Override
    public void startRow(int index) {
        row = index;
        column = -1;
    }

    @Override
    public void endRow(int index) {}

    @Override
    public void cell(@Nullable String reference, @Nullable String displayed, @Nullable XSSFComment comment) {
        if (displayed != null && !displayed.isEmpty()) {
            put(
                    row,
                    column,
                    displayed.startsWith("ERROR:#") ? displayed.substring("ERROR:".length()) : displayed.intern());
        }
    }

    /** Only in rows that have a cell of their own, since a merged title or margin is no seat. */
    private void fill(CellRangeAddress merged) {
        List<String> first = rows.getOrDefault(merged.getFirstRow(), List.of());
        if (merged.getFirstColumn() >= 0 && merged.getFirstColumn() < first.size()) {
            String text = first.get(merged.getFirstColumn());
            for (int index : rows.subMap(merged.getFirstRow(), true, merged.getLastRow(), true)
                    .keySet()) {
                for (int at = merged.getFirstColumn(); at <= merged.getLastColumn(); at++) {
                    put(index, at, text);
                }
            }
        }
    }

    private void put(int index, int at, String text) {
        List<String> texts = rows.computeIfAbsent(index, same -> new ArrayList<>());
        int missing = Math.max(0, at + 1 - texts.size());
        cells += Math.max(1, missing);
        if (cells > MAX_CELLS || rows.size() > Table.MAX_TITLE_LINES + SeatPlan.MAX_SEATS) {
            throw new RefusalException(Code.TOO_LARGE.because(
                    "A plan may have at most " + SeatPlan.MAX_SEATS + " seats, in a sheet of at most " + MAX_CELLS
                            + " cells, and line " + (index + 1) + " is past that"));
        }
        texts.addAll(Collections.nCopies(missing, ""));
        texts.set(at, text);
    }
}
