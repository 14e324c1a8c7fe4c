package io.rewardstock.api.seat.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.Seat;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/**
 * A seat plan as it was read from a venue's file.
 *
 * @param blocked null when the file does not say
 * @param roles the header of each role that has a column
 * @param ignored the other headers
 */
public record PlanFile(
        List<Seat> seats, @Nullable List<String> blocked, Map<String, String> roles, List<String> ignored) {
    public static final String WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    public static final String TABS = "text/tab-separated-values";

    private enum Format {
        TEXT,
        WORKBOOK,
        PRETIX
    }

    /**
     * Throws a refusal that names the line at fault.
     *
     * @param named columns by their headers; an empty one says that the role has none
     */
    public static PlanFile read(byte[] file, MediaType type, Map<Role, String> named) {
        if (type.equalsTypeAndSubtype(MediaType.valueOf(WORKBOOK))) {
            return of(WorkbookTable.read(file), named, Format.WORKBOOK);
        }
        if (type.equalsTypeAndSubtype(MediaType.APPLICATION_JSON)) {
            PretixTable pretix = PretixTable.read(file);
            PlanFile plan = of(pretix.table(), named, Format.PRETIX);
            return new PlanFile(pretix.labelled(plan.seats), plan.blocked, plan.roles, plan.ignored);
        }
        Charset charset = requireNonNullElse(type.getCharset(), UTF_8);
        // Java gives the name cp949 to IBM's code page, and everyone else to Windows'.
        return of(
                TextTable.read(file, charset.name().equals("x-IBM949") ? Charset.forName("MS949") : charset, named),
                named,
                Format.TEXT);
    }

    public PlanFile rankedByRow() {
        return new PlanFile(RowOrder.sorted(seats), blocked, roles, ignored);
    }

    private static PlanFile of(Table table, Map<Role, String> named, Format format) {
        Header header = Header.find(table.top(), named)
                .orElseThrow(() -> new RefusalException(Code.INVALID_SEAT_PLAN
                        .because(
                                "The plan is empty from line 1 on. It needs the columns row and number, and a line for each seat")
                        .with(new Refusal.Columns(List.of()))));

        List<Table.Line> lines = table.lines()
                .subList(table.lines().indexOf(header.line()) + 1, table.lines().size());
        OtherLayouts.refuseGrid(header, lines);
        Map<Role, Integer> columns = header.columns();
        if (format != Format.PRETIX) {
            lines = TotalLines.removeFrom(lines, header, columns);
        }
        if (lines.isEmpty()) {
            throw header.faultAt(header.line(), "is a header with no seats under it");
        }
        SeatList seats = new SeatList(header, columns);
        for (Table.Line line : lines) {
            if (format == Format.TEXT && line.cells().size() > header.line().width()) {
                throw header.faultAt(
                        line,
                        "has " + line.cells().size() + " cells, and the header "
                                + header.line().width()
                                + "; put quotation marks around a cell that holds the separator");
            }
            seats.add(line);
        }
        List<Seat> all = seats.seats();
        if (format != Format.PRETIX) {
            OtherLayouts.refuseMergedSections(header, columns, lines);
        }
        OtherLayouts.refuseCounts(header, columns, lines, all);
        List<String> headers = header.line().cells();
        Map<String, String> roles = new LinkedHashMap<>();
        columns.forEach((role, column) -> roles.put(role.ownName(), header.describe(role, column)));
        return new PlanFile(
                all,
                seats.blocked(),
                roles,
                IntStream.range(0, headers.size())
                        .filter(i -> !columns.containsValue(i)
                                && !header.sectionColumns().contains(i))
                        .mapToObj(headers::get)
                        .filter(name -> !name.isEmpty())
                        .toList());
    }
}
