package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers a plan's seats line by line, and refuses one that cannot stand beside the others. */
final class SeatList {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private record RowName(String section, String row) {
        static RowName of(Seat seat) {
            return new RowName(seat.section(), seat.row());
        }
    }

    private final Header header;
    private final Map<Role, Integer> columns;
    private final PlanSize size = new PlanSize();
    private final List<Seat> seats = new ArrayList<>();
    private final List<String> blocked = new ArrayList<>();
    private final Map<String, Table.Line> linesByLabel = new HashMap<>();
    private final Map<RowName, RowPositions> rows = new HashMap<>();

    SeatList(Header header, Map<Role, Integer> columns) {
        this.header = header;
        this.columns = columns;
    }

    void add(Table.Line line) {
        SeatLine read = new SeatLine(header, columns, line);
        read.seats().forEachRemaining(seat -> add(line, read, seat));
    }

    List<Seat> seats() {
        Map<RowName, IntUnaryOperator> corrected = new HashMap<>();
        rows.forEach((name, row) -> corrected.put(name, row.corrected()));
        return seats.stream()
                .map(seat ->
                        seat.at(requireNonNull(corrected.get(RowName.of(seat))).applyAsInt(seat.position())))
                .toList();
    }

    /** Null when the plan does not say. */
    @Nullable
    List<String> blocked() {
        return columns.containsKey(Role.BLOCKED) ? blocked : null;
    }

    private void add(Table.Line line, SeatLine read, Seat seat) {
        size.add(line, seat);
        String label = seat.label();
        if (!Texts.fits(label, Items.MAX_LABEL) || CONTROL.matcher(label).find()) {
            throw read.fault("makes a label that is longer than " + Items.MAX_LABEL
                    + " characters, or holds a line break or control character");
        }
        Table.Line earlier = linesByLabel.putIfAbsent(label.toLowerCase(Locale.ROOT), line);
        if (earlier != null) {
            throw read.fault("repeats the seat " + label + " of "
                    + earlier.where().get() + ". If a column tells them apart, name it with ?section= or ?row=");
        }
        if (!rows.computeIfAbsent(RowName.of(seat), name -> new RowPositions()).add(seat, read.hasPosition())) {
            throw read.fault("puts " + label + " at position " + seat.position()
                    + ", where its row already has a seat. Add a position column that counts along the row");
        }

        seats.add(seat);
        if (read.flag(Role.BLOCKED)) {
            blocked.add(label);
        }
    }
}
