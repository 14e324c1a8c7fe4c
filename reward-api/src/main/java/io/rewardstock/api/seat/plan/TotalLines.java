package io.rewardstock.api.seat.plan;

import io.rewardstock.domain.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sums that a spreadsheet puts under a list and between its groups. */
final class TotalLines {

    private static final Pattern WORD = Pattern.compile("(.*?)(?:(?:grand|sub-?)?totals?|sum|총?합계|총계|소계):?");

    private TotalLines() {}

    /** Throws a refusal if a section or a row seems to be called Total, since its seats would be lost. */
    static List<Table.Line> removeFrom(List<Table.Line> lines, Header header, Map<Role, Integer> columns) {
        List<Integer> labels = Stream.concat(
                        header.sectionColumns().stream(),
                        Stream.of(Role.SECTION, Role.ROW, Role.NUMBER)
                                .map(columns::get)
                                .filter(Objects::nonNull))
                .toList();
        List<Table.Line> seats = new ArrayList<>();
        Table.Line above = header.line();
        for (Table.Line line : lines) {
            int column = totalIn(line, labels, seats.isEmpty() ? above : seats.get(seats.size() - 1));
            if (column < 0) {
                seats.add(line);
            } else if (line.cell(column).equals(above.cell(column))) {
                throw header.faultAt(
                        line,
                        "has " + Texts.printable(line.cell(column))
                                + " as the line before it does. Delete the lines of totals, or give these seats another name");
            }
            above = line;
        }
        return seats;
    }

    /** The word stands in a column of the label or begins the line, alone or after its group's name, as in "Floor Total". */
    private static int totalIn(Table.Line line, List<Integer> labels, Table.Line lastSeat) {
        IntStream first = IntStream.range(0, line.cells().size())
                .filter(i -> !line.cell(i).isEmpty())
                .limit(1);
        return IntStream.concat(first, labels.stream().mapToInt(i -> i))
                .filter(column -> {
                    Matcher word = WORD.matcher(Role.key(line.cell(column)));
                    return word.matches()
                            && (word.group(1).isEmpty() || word.group(1).equals(Role.key(lastSeat.cell(column))));
                })
                .findFirst()
                .orElse(-1);
    }
}
