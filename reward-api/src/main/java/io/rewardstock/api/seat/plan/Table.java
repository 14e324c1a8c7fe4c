package io.rewardstock.api.seat.plan;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The cells of a plan, whichever format they came in. Empty lines are left out. */
final class Table {
    /** A header is looked for in so many lines. */
    static final int MAX_TITLE_LINES = 1_000;

    /** Begins the text of a cell whose formula was never worked out. The cell's name follows. */
    static final String NO_VALUE = "#NO VALUE IN ";

    /**
     * @param where says to a person where the line is in the file
     * @param width counts the empty cells at its end too, which {@code cells} leaves out
     * @param values the stored numbers, by column, of the cells that a workbook displays otherwise
     */
    record Line(Supplier<String> where, List<String> cells, int width, Map<Integer, String> values) {
        String cell(int column) {
            return column < 0 || column >= cells.size() ? "" : cells.get(column);
        }
    }

    private final List<Line> lines = new ArrayList<>();

    void add(Supplier<String> where, List<String> cells) {
        add(where, cells, Map.of());
    }

    void add(Supplier<String> where, List<String> cells, Map<Integer, String> values) {
        // Interned, since a hall repeats a few hundred words and would otherwise fill a small heap with them.
        List<String> tidy = cells.stream()
                .map(cell -> cell.isEmpty() ? "" : Texts.unpadded(cell).intern())
                .toList();
        int length = tidy.size();
        while (length > 0 && tidy.get(length - 1).isEmpty()) {
            length--;
        }
        if (length > 0) {
            lines.add(new Line(where, List.copyOf(tidy.subList(0, length)), tidy.size(), values));
        }
    }

    /** Whether it holds more lines than any plan can have, so that reading on would only find the same fault. */
    boolean overflows() {
        return lines.size() > MAX_TITLE_LINES + SeatPlan.MAX_SEATS;
    }

    List<Line> lines() {
        return lines;
    }

    List<Line> top() {
        return lines.subList(0, Math.min(lines.size(), MAX_TITLE_LINES));
    }

    static RefusalException unreadable(String detail) {
        return new RefusalException(Code.INVALID_SEAT_PLAN.because(detail));
    }
}
