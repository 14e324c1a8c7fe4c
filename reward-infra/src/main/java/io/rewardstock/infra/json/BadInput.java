package io.rewardstock.infra.json;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.text.Texts;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says what is wrong with a body in the caller's terms, not in Java's. */
public final class BadInput {
    private static final int MAX_ERRORS = 20;

    private static final Pattern QUOTED = Pattern.compile("(['\"])(.+?)\\1");

    private BadInput() {}

    public static Refusal of(Stream<Refusal.FieldError> errors) {
        return Refusal.invalid(errors.sorted(
                        Comparator.comparing(Refusal.FieldError::field).thenComparing(Refusal.FieldError::message))
                .limit(MAX_ERRORS)
                .toList());
    }

    public static <T> Outcome<T> validated(Validator validator, T fields) {
        Set<ConstraintViolation<T>> violations = validator.validate(fields);
        return violations.isEmpty()
                ? Outcome.of(fields)
                : of(violations.stream()
                                .map(violation -> new Refusal.FieldError(
                                        violation.getPropertyPath().toString(), violation.getMessage())))
                        .outcome();
    }

    public static Refusal of(JacksonException failure) {
        String field = field(failure);
        if (failure instanceof UnrecognizedPropertyException) {
            return Refusal.invalid(field, "is not a known field here");
        }
        if (failure instanceof MismatchedInputException mismatch) {
            return Refusal.invalid(
                    field, field.equals("body") ? "must be one JSON object" : expected(mismatch.getTargetType()));
        }
        if (failure instanceof InputCoercionException) {
            return Refusal.invalid(field, "is too large a number");
        }
        TokenStreamLocation at = failure.getLocation();
        return Refusal.invalid(
                "body",
                "is not valid JSON" + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
                        + ": " + fault(failure));
    }

    /** The parser's own message names its classes and settings, so only the kind of fault is taken from it. */
    private static String fault(JacksonException failure) {
        String message = String.valueOf(failure.getOriginalMessage());
        if (failure instanceof StreamConstraintsException) {
            return "it is nested too deeply, or a value is too long";
        }
        if (failure instanceof UnexpectedEndOfInputException || message.startsWith("Unexpected end-of-input")) {
            return "it ends too soon";
        }
        Matcher quoted = QUOTED.matcher(message);
        String what = quoted.find() ? Texts.printable(quoted.group(2)) : "a character";
        if (message.startsWith("Duplicate")) {
            return "the key " + what + " is repeated";
        }
        return message.startsWith("Invalid UTF") ? "it is not UTF-8" : what + " is not allowed there";
    }

    public static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "has the wrong type";
        }
        if (type.isEnum()) {
            return "must be one of " + Arrays.toString(type.getEnumConstants());
        }
        return switch (type.getSimpleName()) {
            case "UUID" -> "must be a UUID";
            case "Instant" ->
                "must be an ISO 8601 time with an offset, such as 2027-01-10T20:00:00+09:00, from 1970 to 9999";
            case "int", "long", "Integer", "Long" -> "must be a whole number within range";
            case "boolean", "Boolean" -> "must be true or false";
            case "String" -> "must be text";
            default -> Collection.class.isAssignableFrom(type) ? "must be a list" : "must be an object";
        };
    }

    private static String field(JacksonException failure) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            if (step.getPropertyName() != null) {
                path.append(path.isEmpty() ? "" : ".").append(Texts.printable(step.getPropertyName()));
            } else if (step.getIndex() >= 0) {
                path.append('[').append(step.getIndex()).append(']');
            }
        }
        return path.isEmpty() ? "body" : path.toString();
    }
}
