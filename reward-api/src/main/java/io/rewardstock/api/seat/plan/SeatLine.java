package io.rewardstock.api.seat.plan;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.text.Texts;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line under the header, read as a seat or as a range of them. A fault in it is thrown as a refusal. */
final class SeatLine {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?0*+\\d{0,9}(?<=\\d)");
    /** Some tools write whole numbers as 2.0. A third zero could be a thousands separator's, and is refused. */
    private static final Pattern POINT_ZERO = Pattern.compile("\\.00?$");

    private static final Pattern WHOLE_DECIMAL = Pattern.compile("(\\d++)\\.00?");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(\\.\\d{1,20})?[eE]\\+0?[0-8]");
    private static final Pattern FULL_WIDTH_DIGIT = Pattern.compile("[０-９]");
    private static final Pattern ONE_NUMBER = Pattern.compile("\\D*+(\\d{1,9})\\D*+");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9}) ?[-–~－～] ?(\\d{1,9})");
    private static final Pattern DATE =
            Pattern.compile("(?i)(\\d\\d?-)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-\\d\\d?)?");
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)(\\d{1,9})\\D*+$");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h-]+");
    private static final Pattern SPREADSHEET_ERROR =
            Pattern.compile("#(N/A|NAME\\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)|Err:5\\d\\d");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d{1,15}(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d\\d?)?");
    private static final Set<String> YES = Set.of("1", "true", "yes", "y");
    private static final Set<String> NO = Set.of("0", "false", "no", "n", "");

    /** A format that rounds them would put seats on top of each other. */
    private static final Set<Role> BY_VALUE = Set.of(Role.POSITION, Role.X, Role.Y);

    private final Header header;
    private final Map<Role, Integer> columns;
    private final Table.Line line;

    SeatLine(Header header, Map<Role, Integer> columns, Table.Line line) {
        this.header = header;
        this.columns = columns;
        this.line = line;
    }

    /** Lazily, so that a range of a billion costs no more than the plan has room for. */
    Iterator<Seat> seats() {
        String number = required(Role.NUMBER);
        if (!columns.containsKey(Role.ROW)) {
            return List.of(named(number)).iterator();
        }
        Matcher range = RANGE.matcher(number);
        if (hasPosition() || !range.matches()) {
            return List.of(new Seat(cell(Role.SECTION), required(Role.ROW), number, position(number), traits(true)))
                    .iterator();
        }
        int from = Integer.parseInt(range.group(1));
        int to = Integer.parseInt(range.group(2));
        int width = Math.min(range.group(1).length(), range.group(2).length());
        Seat.Traits traits = traits(false);
        return IntStream.rangeClosed(0, Math.abs(to - from))
                .map(step -> from + Integer.signum(to - from) * step)
                .mapToObj(each -> new Seat(
                        cell(Role.SECTION),
                        required(Role.ROW),
                        String.format(Locale.ROOT, "%0" + width + "d", each).intern(),
                        each,
                        traits))
                .iterator();
    }

    boolean hasPosition() {
        return !cell(Role.POSITION).isEmpty();
    }

    boolean flag(Role role) {
        String marking = header.markingValue(role);
        if (marking != null) {
            return Role.key(cell(role)).equals(Role.key(plain(marking)));
        }
        String word = cell(role).toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw faultIn(role, "is none of 1, true, yes, y, 0, false, no and n");
        }
        return YES.contains(word);
    }

    RefusalException fault(String fault) {
        return header.faultAt(line, fault);
    }

    /** Its last number is its place, the word before that its row, and the words before that its section. */
    private Seat named(String name) {
        String section = cell(Role.SECTION);
        Matcher last = LAST_NUMBER.matcher(name);
        boolean numbered = last.find();
        List<String> words = BETWEEN_WORDS
                .splitAsStream(numbered ? name.substring(0, last.start()) : "")
                .filter(word -> !word.isEmpty())
                .toList();
        int row = Math.max(0, words.size() - 1);
        return new Seat(
                section.isEmpty() ? name : section + "-" + name,
                (section + " " + String.join(" ", words.subList(0, row)))
                        .strip()
                        .intern(),
                words.isEmpty() ? "" : words.get(row).intern(),
                numbered ? name.substring(last.start()).intern() : name,
                position(numbered ? last.group(1) : name),
                traits(true));
    }

    private int position(String number) {
        String place =
                POINT_ZERO.matcher(hasPosition() ? cell(Role.POSITION) : number).replaceFirst("");
        if (WHOLE_NUMBER.matcher(place).matches()) {
            return Integer.parseInt(place);
        }
        if (hasPosition()) {
            throw faultIn(Role.POSITION, "is not a whole number of up to 9 digits");
        }
        if (DATE.matcher(number).matches()) {
            throw faultIn(
                    Role.NUMBER,
                    "looks like a date that a spreadsheet made of a range. Format the column as text, and type the range again");
        }
        Matcher one = ONE_NUMBER.matcher(number);
        if (!one.matches()) {
            throw fault("needs a position, because its number " + Texts.printable(number)
                    + " is neither one whole number of up to 9 digits nor a range such as 1-8");
        }
        return Integer.parseInt(one.group(1));
    }

    /** One point cannot say where the seats of a range stand. */
    private Seat.Traits traits(boolean drawn) {
        String category = cell(Role.CATEGORY);
        if (!Texts.fits(category, Items.MAX_LABEL)
                || (!category.isEmpty() && Texts.checkName("", category).isPresent())) {
            throw faultIn(
                    Role.CATEGORY, "is longer than " + Items.MAX_LABEL + " characters, or holds a control character");
        }
        return new Seat.Traits(
                category.isEmpty() ? null : category,
                flag(Role.ACCESSIBLE),
                drawn ? coordinate(Role.X) : null,
                drawn ? coordinate(Role.Y) : null);
    }

    private @Nullable Double coordinate(Role role) {
        String text = cell(role);
        if (text.isEmpty()) {
            return null;
        }
        // The last point or comma is the decimal one, and the other kind parts thousands.
        String number = text.lastIndexOf(',') > text.lastIndexOf('.')
                ? text.replace(".", "").replace(',', '.')
                : text.replace(",", "");
        if (!DECIMAL.matcher(number).matches()) {
            throw faultIn(role, "is not a number");
        }
        return Double.valueOf(number);
    }

    private String required(Role role) {
        if (cell(role).isEmpty()) {
            throw fault("has no " + role.ownName() + ". Fill it in, or delete the line if it is a note or a total");
        }
        return cell(role);
    }

    private String cell(Role role) {
        List<Integer> parts = header.sectionColumns();
        return role == Role.SECTION && !parts.isEmpty()
                ? parts.stream()
                        .map(column -> cell(role, column))
                        .filter(part -> !part.isEmpty())
                        .collect(joining("-"))
                        .intern()
                : cell(role, columns.getOrDefault(role, -1));
    }

    /** With ASCII digits, and a whole number that was saved as 2.0 or 2E+00 as 2. */
    static String plain(String cell) {
        String text = FULL_WIDTH_DIGIT
                .matcher(cell)
                .replaceAll(digit -> Integer.toString(digit.group().charAt(0) - '０'));
        if (SCIENTIFIC.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text).stripTrailingZeros();
            return number.scale() <= 0 ? number.toPlainString().intern() : text;
        }
        Matcher decimal = WHOLE_DECIMAL.matcher(text);
        return decimal.matches() ? decimal.group(1).intern() : text;
    }

    private String cell(Role role, int column) {
        String text =
                BY_VALUE.contains(role) ? line.values().getOrDefault(column, line.cell(column)) : line.cell(column);
        header.requireValue(line, text);
        if (SPREADSHEET_ERROR.matcher(text).matches()) {
            throw faultIn(role, "is a formula's error");
        }
        return role == Role.CATEGORY ? text : plain(text);
    }

    private RefusalException faultIn(Role role, String fault) {
        return fault("has the " + role.ownName() + " " + Texts.printable(line.cell(columns.getOrDefault(role, -1)))
                + ", which " + fault);
    }
}
