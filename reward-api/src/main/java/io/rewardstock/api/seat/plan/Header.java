package io.rewardstock.api.seat.plan;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line that is read as the header: which column it gives each role. */
final class Header {
    private static final int NONE = -1;
    private static final Pattern NUMBER = Pattern.compile("\\d++(\\.0++| ?[-–~] ?\\d++)?");

    /** Such as 7, A12, CCC-102 or 7번, and not Price 2027. */
    static final Pattern SEAT_NUMBER = Pattern.compile("(\\D{0,5}+)(\\d{1,9}+)(?:\\.0++| ?[-–~] ?\\d++|\\D{0,2}+)");

    private final Table.Line line;
    private final List<String> keys;

    /** The columns that the caller has named. An empty name says that a role has none. */
    private final Map<Role, String> named;

    /** The headers of a section that is several columns, and otherwise none. */
    private final List<String> sectionParts;

    private final List<Integer> sectionColumns;

    private Header(Table.Line line, Map<Role, String> named) {
        this.line = line;
        this.keys = line.cells().stream().map(Role::key).toList();
        this.named = named;
        String section = named.getOrDefault(Role.SECTION, "");
        this.sectionParts = section.contains(",") && !keys.contains(Role.key(section))
                ? Stream.of(section.split(",", -1)).map(Texts::unpadded).toList()
                : List.of();
        this.sectionColumns =
                sectionParts.stream().map(part -> keys.indexOf(Role.key(part))).toList();
    }

    /** The first of the lines that look most like a header. */
    static Optional<Header> find(List<Table.Line> lines, Map<Role, String> named) {
        List<Header> candidates = new ArrayList<>();
        int widestOfWords = 0;
        for (Table.Line line : lines) {
            Header header = new Header(line, named);
            // Whatever its other cells spell, a line with a seat's number under a line of words is data.
            if (!header.hasSeatNumber() || line.cells().size() > widestOfWords) {
                candidates.add(header);
            }
            widestOfWords = Math.max(
                    widestOfWords, header.hasSeatNumber() ? 0 : line.cells().size());
        }
        return candidates.stream().max(likeness());
    }

    /** Among the headers of one text under several separators. Where none is of use, the one that parts it most. */
    static Comparator<Header> bestSeparated() {
        return Comparator.comparing(Header::usable)
                .thenComparingInt(Header::rolesSeen)
                .thenComparingInt(header -> header.usable() ? header.width() : header.keys.size());
    }

    private static Comparator<Header> likeness() {
        return Comparator.comparing(Header::usable)
                .thenComparingInt(Header::rolesSeen)
                .thenComparingLong(header -> Stream.of(Role.values())
                        .map(Role::ownName)
                        .filter(header.keys::contains)
                        .count())
                .thenComparingInt(Header::width);
    }

    Table.Line line() {
        return line;
    }

    /** Empty unless the caller has named several columns for the section, as in {@code Floor,Block}. */
    List<Integer> sectionColumns() {
        return sectionColumns;
    }

    /** The value that marks a seat, if the caller has named a flag as in {@code type:wheelchair}. */
    @Nullable
    String markingValue(Role role) {
        String wanted = named.getOrDefault(role, "");
        boolean byValue = (role == Role.BLOCKED || role == Role.ACCESSIBLE)
                && wanted.contains(":")
                && !keys.contains(Role.key(wanted));
        return byValue ? wanted.substring(wanted.indexOf(':') + 1) : null;
    }

    /** As the caller could name it. */
    String describe(Role role, int column) {
        String marking = markingValue(role);
        if (role == Role.SECTION && !sectionColumns.isEmpty()) {
            return sectionColumns.stream().map(line::cell).collect(joining(","));
        }
        return line.cell(column) + (marking == null ? "" : ":" + marking);
    }

    /** Throws a refusal if a role's column is missing or in doubt. */
    Map<Role, Integer> columns() {
        line.cells().forEach(cell -> requireValue(line, cell));
        if (sectionColumns.contains(NONE) || sectionParts.contains("")) {
            throw fault("has no column "
                    + Texts.printable(
                            sectionParts.get(Math.max(sectionColumns.indexOf(NONE), sectionParts.indexOf(""))))
                    + ", which ?section= names");
        }
        Map<Role, Integer> columns = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            int column = choose(role);
            if (column != NONE) {
                columns.put(role, column);
            }
        }
        if (columns.containsKey(Role.NUMBER)
                ? NUMBER.matcher(line.cell(columns.get(Role.NUMBER))).matches()
                : hasSeatNumber()) {
            throw faultAt(
                    line,
                    "is a seat, so the file has no header. Add a first line that names the columns, such as row,number");
        }
        if (!columns.containsKey(Role.NUMBER)) {
            throw fault(
                    "has no column that is known to hold the seats' numbers. A plan needs the columns row and number, separated by commas, semicolons or tabs. Rename them, or name them with ?row= and ?number=");
        }
        return columns;
    }

    void requireValue(Table.Line where, String cell) {
        if (cell.startsWith(Table.NO_VALUE)) {
            throw faultAt(
                    where,
                    "has a formula with no stored value in cell "
                            + Texts.printable(cell.substring(Table.NO_VALUE.length()))
                            + ". Open the workbook in a spreadsheet, and save it again");
        }
    }

    RefusalException fault(String fault) {
        return faultAt(line, fault + ". Its columns are: " + Texts.printable(String.join(", ", line.cells())));
    }

    RefusalException faultAt(Table.Line where, String fault) {
        return new RefusalException(Code.INVALID_SEAT_PLAN
                .because("The plan's " + where.where().get() + " " + fault)
                .with(new Refusal.Columns(line.cells())));
    }

    private int choose(Role role) {
        List<Integer> found = candidates(role);
        String wanted = requireNonNullElse(namedHeader(role), "");
        if (found.isEmpty() && !wanted.isEmpty()) {
            throw fault("has no column " + Texts.printable(wanted) + ", which ?" + role.ownName() + "= names");
        }
        if (found.size() < 2) {
            return found.isEmpty() ? NONE : found.get(0);
        }
        String first = Texts.printable(line.cell(found.get(0)));
        boolean same = keys.get(found.get(0)).equals(keys.get(found.get(1)));
        throw fault(
                same
                        ? "has the column " + first + " twice"
                        : "has both " + first + " and " + Texts.printable(line.cell(found.get(1))) + " for the "
                                + role.ownName() + ". Choose one with ?" + role.ownName() + "=");
    }

    /** The header of the role's first column, or null if the caller has named none. */
    private @Nullable String namedHeader(Role role) {
        String wanted = named.get(role);
        if (role == Role.SECTION && !sectionParts.isEmpty()) {
            return sectionParts.get(0);
        }
        return wanted != null && markingValue(role) != null ? wanted.substring(0, wanted.indexOf(':')) : wanted;
    }

    private List<Integer> candidates(Role role) {
        String wanted = namedHeader(role);
        if (wanted != null) {
            return wanted.isEmpty() ? List.of() : where(Role.key(wanted)::equals);
        }
        Predicate<String> free = key -> Stream.concat(named.values().stream(), sectionParts.stream())
                .map(Role::key)
                .noneMatch(key::equals);
        List<Integer> own = where(key -> key.equals(role.ownName()) && free.test(key));
        return own.isEmpty() ? where(key -> role.alsoCalled(key) && free.test(key)) : own;
    }

    private List<Integer> where(Predicate<String> key) {
        return IntStream.range(0, keys.size())
                .filter(i -> key.test(keys.get(i)))
                .boxed()
                .toList();
    }

    /** Whether it has a column for the seats' numbers. */
    boolean usable() {
        return !candidates(Role.NUMBER).isEmpty();
    }

    private boolean hasSeatNumber() {
        return line.cells().stream().anyMatch(cell -> SEAT_NUMBER.matcher(cell).matches());
    }

    /** The columns that may hold the seats' numbers. */
    List<Integer> numberColumns() {
        return candidates(Role.NUMBER);
    }

    private int rolesSeen() {
        return (int) Stream.of(Role.values())
                .filter(role -> !candidates(role).isEmpty() && (usable() || !hasSeatNumber()))
                .count();
    }

    /** Tells an unknown header from a title. Words count and numbers do not, or a line of seats could win. */
    private int width() {
        return (int) keys.stream()
                .filter(key -> key.codePoints().anyMatch(Character::isLetter) && (usable() || !hasSeatNumber()))
                .distinct()
                .count();
    }
}
