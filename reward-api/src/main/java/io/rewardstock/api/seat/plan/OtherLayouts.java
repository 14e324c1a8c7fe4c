package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/** Refuses the tables that venues keep which are no list of seats, and of which a part would pass for one. */
final class OtherLayouts {
    private static final int LINES_LOOKED_AT = 50;

    private OtherLayouts() {}

    /** A grid has its seats side by side: in the header, or in columns that have no heading of their own. */
    static void refuseGrid(Header header, List<Table.Line> lines) {
        List<Integer> numbers = header.numberColumns();
        Table.Line top = header.line();
        IntPredicate unheaded =
                column -> numbers.contains(column) || top.cell(column).isEmpty();
        List<Table.Line> first = lines.subList(0, Math.min(lines.size(), LINES_LOOKED_AT));
        long drawn = first.stream().filter(line -> countsAlong(line, unheaded)).count();
        boolean numberedHeader = countsAlong(top, column -> true)
                && numbers.stream()
                        .allMatch(column ->
                                Header.SEAT_NUMBER.matcher(top.cell(column)).matches());
        if (numberedHeader || (drawn > 0 && 2 * drawn >= first.size())) {
            throw header.faultAt(
                    top,
                    "begins a drawn grid, with seats side by side. A plan has a line for each seat or range, under a header such as row,number");
        }
    }

    /** No hall has one seat in each row and none of them numbered 1. Under the role's own name it is believed all the same. */
    static void refuseCounts(Header header, Map<Role, Integer> columns, List<Table.Line> lines, List<Seat> seats) {
        String heading = header.line().cell(requireNonNull(columns.get(Role.NUMBER)));
        if (columns.containsKey(Role.ROW)
                && !Role.key(heading).equals(Role.NUMBER.ownName())
                && seats.size() >= 3
                && seats.size() == lines.size()
                && seats.stream().allMatch(seat -> seat.number().matches("0*+([2-9]|[1-9]\\d++)(\\.00?|\\D{0,2})"))
                && seats.stream()
                                .map(seat -> List.of(seat.section(), seat.row()))
                                .distinct()
                                .count()
                        == seats.size()) {
            throw header.faultAt(
                    header.line(),
                    "has under " + Texts.printable(heading)
                            + " what looks like a count of seats for each row. Write a range such as 1-12 there, or call the column number if each row has that one seat");
        }
    }

    /** CSV keeps a merged cell's text only in its first line. Of a section that is several columns, the outermost counts. */
    static void refuseMergedSections(Header header, Map<Role, Integer> columns, List<Table.Line> lines) {
        int column = columns.getOrDefault(Role.SECTION, -1);
        List<Table.Line> without =
                lines.stream().filter(line -> line.cell(column).isEmpty()).toList();
        if (!without.isEmpty() && without.size() < lines.size()) {
            throw header.faultAt(
                    without.get(0),
                    "has no section, and other lines have one. If the cells were merged, unmerge them and fill in every line, or upload the .xlsx file");
        }
    }

    /** Whether three cells in a row count on by one or two, under the same letters. */
    private static boolean countsAlong(Table.Line line, IntPredicate columns) {
        List<Matcher> seats = IntStream.range(0, line.cells().size())
                .filter(columns)
                .mapToObj(column -> Header.SEAT_NUMBER.matcher(line.cell(column)))
                .filter(Matcher::matches)
                .toList();
        return IntStream.range(2, seats.size()).anyMatch(i -> {
            long step = step(seats.get(i - 2), seats.get(i - 1));
            return step != 0 && Math.abs(step) <= 2 && step == step(seats.get(i - 1), seats.get(i));
        });
    }

    private static long step(Matcher from, Matcher to) {
        return from.group(1).equals(to.group(1)) ? Long.parseLong(to.group(2)) - Long.parseLong(from.group(2)) : 0;
    }
}
