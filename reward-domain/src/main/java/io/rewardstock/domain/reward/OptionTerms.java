package io.rewardstock.domain.reward;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.text.Texts;
import jakarta.persistence.Embeddable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an operator sets on an option. With a null total only the reward's total caps it.
 *
 * @param category the seats that it takes, as a ticket type; null for any
 */
@Embeddable
public record OptionTerms(
        String name,
        long additionalPrice,
        @Nullable Long totalQuantity,
        boolean onSale,
        Draws draws,
        Metadata metadata,
        @Nullable String category) {
    public OptionTerms {
        category = category == null ? null : Texts.unpadded(category);
    }

    public OptionTerms(String name, long additionalPrice, @Nullable Long totalQuantity) {
        this(name, additionalPrice, totalQuantity, true, Draws.NONE, Metadata.NONE, null);
    }

    public static OptionTerms ticketType(String name, long additionalPrice, String category) {
        return new OptionTerms(name, additionalPrice, null, true, Draws.NONE, Metadata.NONE, category);
    }

    /** For a fingerprint. A term that is left at its default adds nothing, so that older fingerprints still match. */
    public Stream<@Nullable Object> fields() {
        return Stream.<Stream<@Nullable Object>>of(
                        Stream.of(name, additionalPrice, totalQuantity),
                        onSale ? Stream.empty() : Stream.of("offSale"),
                        draws.fields(),
                        metadata.fields(),
                        category == null ? Stream.empty() : Stream.of("category", category))
                .flatMap(part -> part);
    }

    /** A backer must be able to tell it from the reward's other options. */
    public Optional<Refusal> checkName(String field, List<OptionTerms> others) {
        if (others.stream().anyMatch(this::namedAs)) {
            return Refusal.invalid(
                            field,
                            "is already the name of another option of this "
                                    + (category == null ? "reward" : "category"))
                    .found();
        }
        return Texts.checkName(field, name);
    }

    /** All of a reward's options have a category or none has, and a plan has every one of them. */
    public Optional<Refusal> checkCategory(String field, List<OptionTerms> others, @Nullable SeatPlan plan) {
        if (others.stream().anyMatch(other -> (other.category == null) != (category == null))) {
            return Refusal.invalid(field, "must be set on all of a reward's options, or on none")
                    .found();
        }
        if (category == null) {
            return Optional.empty();
        }
        return plan == null || plan.hasCategory(category)
                ? Texts.checkName(field, category)
                : Refusal.invalid(field, "is " + category + ", and the seat plan has no seat of that category")
                        .found();
    }

    public boolean namedAs(OptionTerms other) {
        return Texts.unpadded(name).equalsIgnoreCase(Texts.unpadded(other.name))
                && Objects.equals(category, other.category);
    }

    public OptionTerms tidied() {
        return new OptionTerms(Texts.unpadded(name), additionalPrice, totalQuantity, onSale, draws, metadata, category);
    }
}
