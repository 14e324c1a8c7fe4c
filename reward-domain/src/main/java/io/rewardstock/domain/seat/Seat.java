package io.rewardstock.domain.seat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * A seat as the plan gives it.
 *
 * @param section empty when the plan has none
 * @param position seats of a row are neighbours when their positions differ by one
 */
public record Seat(String label, String section, String row, String number, int position, Traits traits) {
    /**
     * What a plan may say of a seat besides where it stands.
     *
     * @param accessible never picked, so that it is there for someone who needs it and names it
     * @param x with {@code y}, where pages draw it. No rule reads them
     */
    public record Traits(
            @Nullable String category,
            boolean accessible,
            @Nullable Double x,
            @Nullable Double y) {
        public static final Traits NONE = new Traits(null, false, null, null);
    }

    public Seat(String section, String row, String number, int position) {
        this(section, row, number, position, Traits.NONE);
    }

    public Seat(String section, String row, String number, int position, Traits traits) {
        this(joined(section, row, number), section, row, number, position, traits);
    }

    public static String joined(String section, String row, String number) {
        return section.isEmpty() ? row + "-" + number : section + "-" + row + "-" + number;
    }

    /** Whether its label is other than its section, row and number joined. */
    public boolean hasOwnLabel() {
        return !label.equals(joined(section, row, number));
    }

    /** Of its label and its category, as they are stored and sent. */
    public int textBytes() {
        return (label + requireNonNullElse(traits.category(), "")).getBytes(UTF_8).length;
    }

    public Seat labelled(String newLabel) {
        return new Seat(newLabel, section, row, number, position, traits);
    }

    public Seat at(int newPosition) {
        return new Seat(label, section, row, number, newPosition, traits);
    }
}
