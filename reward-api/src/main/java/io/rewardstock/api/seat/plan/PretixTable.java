package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** Reads the plan format of the pretix seating editor. */
final class PretixTable {

    private static final List<String> HEADER =
            List.of("section", "row", "number", "position", "category", "x", "y", "accessible");
    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .changeDefaultNullHandling(old -> JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .build();

    record Plan(@Nullable List<Zone> zones) {}

    record Zone(
            @Nullable String name,
            @Nullable Point position,
            @Nullable List<Row> rows) {}

    record Row(
            @Nullable String rowNumber,
            @Nullable String rowLabel,
            @Nullable String seatLabel,
            @Nullable Point position,
            @Nullable List<Chair> seats) {}

    record Chair(
            @Nullable String seatNumber,
            @Nullable String category,
            @Nullable Point position,
            boolean wheelchair,
            boolean accessible) {}

    record Point(double x, double y) {
        Point plus(@Nullable Point other) {
            return other == null ? this : new Point(x + other.x, y + other.y);
        }
    }

    private final Table table = new Table();

    /** Of each row so far, by its zone's name and its own. */
    private final Map<List<String>, Integer> lastPositions = new HashMap<>();

    /** What the plan's numbers alone call each seat, in order. */
    private final List<String> plainLabels = new ArrayList<>();

    private boolean hasWords;

    private PretixTable() {
        table.add(() -> "list of fields", HEADER);
    }

    static PretixTable read(byte[] file) {
        List<Zone> zones = parse(file).zones();
        if (zones == null) {
            throw Table.unreadable("This JSON has no zones, so it is not a plan of the pretix seating editor");
        }
        PretixTable reader = new PretixTable();
        for (Zone zone : zones) {
            for (Row row : requireNonNullElse(zone.rows(), List.<Row>of())) {
                reader.add(zone, row);
            }
        }
        return reader;
    }

    Table table() {
        return table;
    }

    /** A label names a seat for good, so the plan's words for rows and seats enter it only where the numbers would repeat. */
    List<Seat> labelled(List<Seat> seats) {
        return hasWords && Set.copyOf(plainLabels).size() == seats.size()
                ? IntStream.range(0, seats.size())
                        .mapToObj(i -> seats.get(i).labelled(plainLabels.get(i)))
                        .toList()
                : seats;
    }

    /** The words have %s for the number. Without one, it follows them. */
    private String worded(@Nullable String words, @Nullable String number) {
        if (text(words).isEmpty() || text(number).isEmpty()) {
            return text(number);
        }
        hasWords = true;
        return text(words).contains("%s") ? text(words).replace("%s", text(number)) : text(words) + " " + text(number);
    }

    private static Plan parse(byte[] file) {
        try {
            return requireNonNullElse(JSON.readValue(file, Plan.class), new Plan(null));
        } catch (JacksonException malformed) {
            String where = malformed.getLocation() == null
                    ? ""
                    : " on line " + malformed.getLocation().getLineNr() + ", column "
                            + malformed.getLocation().getColumnNr();
            throw Table.unreadable(
                    "This is not a plan of the pretix seating editor: the JSON is broken, or has a value of the wrong kind,"
                            + where + ". Download it from the editor again");
        }
    }

    private void add(Zone zone, Row row) {
        List<Chair> chairs = requireNonNullElse(row.seats(), List.of());
        List<Point> points = chairs.stream()
                .map(chair -> new Point(0, 0)
                        .plus(zone.position())
                        .plus(row.position())
                        .plus(chair.position()))
                .toList();
        int[] positions = Aisles.positions(
                points.stream().mapToDouble(Point::x).toArray(),
                points.stream().mapToDouble(Point::y).toArray());
        String section = text(zone.name());
        String name = worded(row.rowLabel(), row.rowNumber());
        // These are repeated in every seat of the row.
        if (Stream.of(section, name, text(row.seatLabel())).anyMatch(part -> !Texts.fits(part, Items.MAX_LABEL))) {
            throw Table.unreadable("The names in " + Texts.printable("zone " + section + ", row " + name)
                    + " are longer than " + Items.MAX_LABEL + " characters");
        }
        for (int i = 0; i < chairs.size() && !table.overflows(); i++) {
            int step = i == 0 ? 2 : positions[i] - positions[i - 1];
            int position = lastPositions.merge(List.of(section, name), 1, (last, first) -> last + step);
            int index = i + 1;
            plainLabels.add(Seat.joined(
                    SeatLine.plain(section),
                    SeatLine.plain(text(row.rowNumber())),
                    SeatLine.plain(text(chairs.get(i).seatNumber()))));
            table.add(
                    () -> Texts.printable("zone " + section + ", row " + name + ", seat " + index),
                    List.of(
                            section,
                            name,
                            worded(row.seatLabel(), chairs.get(i).seatNumber()),
                            Integer.toString(position),
                            text(chairs.get(i).category()),
                            Double.toString(points.get(i).x()),
                            Double.toString(points.get(i).y()),
                            Boolean.toString(
                                    chairs.get(i).wheelchair() || chairs.get(i).accessible())));
        }
    }

    private static String text(@Nullable String given) {
        return given == null ? "" : Texts.unpadded(given);
    }
}
