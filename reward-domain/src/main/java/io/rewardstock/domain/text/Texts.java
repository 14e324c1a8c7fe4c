package io.rewardstock.domain.text;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What users' text must be, whichever way it arrives. */
public final class Texts {
    /** The characters of a reason or a reference. */
    public static final int MAX_SHORT = 200;

    private static final String BLANK = "[\\h\\v\\uFEFF\\u200B]";
    private static final Pattern PADDING = Pattern.compile("^" + BLANK + "++|(?<!" + BLANK + ")" + BLANK + "++$");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n\\r]]");

    private static final int MAX_QUOTED = 100;

    private Texts() {}

    /** A caller's text, made fit to quote. */
    public static String printable(String text) {
        return text.codePoints()
                .limit(MAX_QUOTED)
                .mapToObj(Character::toString)
                .collect(joining())
                .replaceAll("[\\p{Cc}\\p{Cs}]", "?");
    }

    /** Without the spaces around it, also those that cannot be seen. */
    public static String unpadded(String text) {
        return PADDING.matcher(text).replaceAll("");
    }

    /** A name ends up in terminals and spreadsheets, so it may carry no control codes. */
    public static Optional<Refusal> checkName(String field, String name) {
        if (unpadded(name).isEmpty()) {
            return Refusal.invalid(field, "must not be blank").found();
        }
        return CONTROL.matcher(unpadded(name)).find()
                ? Refusal.invalid(field, "must not hold control characters, such as a terminal's escape codes")
                        .found()
                : Optional.empty();
    }

    /** Whether PostgreSQL can store it, and it has at most so many characters. */
    public static boolean fits(String text, int max) {
        return text.codePointCount(0, text.length()) <= max
                && text.codePoints().noneMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE);
    }

    /** For a reason or a reference, in a constructor. */
    public static void requireShort(String field, @Nullable String text) {
        if (text != null && !fits(text, MAX_SHORT)) {
            throw RefusalException.invalid(
                    field, "must be at most " + MAX_SHORT + " characters of valid Unicode, with no NUL");
        }
    }
}
