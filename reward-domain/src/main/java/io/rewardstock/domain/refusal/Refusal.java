package io.rewardstock.domain.refusal;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A request that was not served, and why.
 *
 * @param fact what a program needs besides the code
 */
public record Refusal(Code code, String detail, @Nullable Fact fact) {

    public sealed interface Fact {}

    public record FieldError(String field, String message) {}

    public record Fields(List<FieldError> errors) implements Fact {}

    /** {@code blocked} are those among them that count as taken because of a block. */
    public record TakenSeats(UUID rewardId, List<String> seats, List<String> blocked) implements Fact {}

    /** The header cells of a seat plan. */
    public record Columns(List<String> names) implements Fact {}

    public record WaitingAs(UUID fundingId) implements Fact {}

    public record InPool(UUID poolId) implements Fact {}

    public record Costs(long totalAmount) implements Fact {}

    /** The latest redemption that is in the way. */
    public record Redeemed(Instant at, String actor) implements Fact {}

    /** The command failed alone, and not for want of a server, a lock or time. */
    public record Unwritable() implements Fact {}

    /** Runs the checks in order, and stops at the first that refuses. */
    @SafeVarargs
    public static Optional<Refusal> first(Supplier<Optional<Refusal>>... checks) {
        for (Supplier<Optional<Refusal>> check : checks) {
            Optional<Refusal> refusal = check.get();
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    /** Checks each in order, and stops at the first that is refused. */
    public static <T> Optional<Refusal> firstOf(Iterable<T> all, Function<T, Optional<Refusal>> check) {
        for (T each : all) {
            Optional<Refusal> refusal = check.apply(each);
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    public static Refusal invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static Refusal invalid(List<FieldError> errors) {
        String detail = errors.stream()
                .map(error -> error.field() + " " + error.message())
                .collect(joining("; "));
        return new Refusal(Code.INVALID_REQUEST, detail, new Fields(errors));
    }

    /** For an edit that is meant only for the revision that its author saw, if they name one. */
    public static Optional<Refusal> checkRevision(String what, int revision, @Nullable Integer expected) {
        return expected == null || expected == revision
                ? Optional.empty()
                : Code.REWARD_CHANGED.found("The " + what + " is at revision " + revision + ", not " + expected);
    }

    public static Refusal seatsTaken(UUID rewardId, List<String> seats, List<String> blocked) {
        return new Refusal(
                Code.SEAT_TAKEN,
                "Already taken: " + String.join(", ", seats),
                new TakenSeats(rewardId, seats, blocked));
    }

    public static Refusal alreadyWaiting(UUID fundingId) {
        return new Refusal(
                Code.ALREADY_WAITING,
                "This user is already waiting, as funding " + fundingId,
                new WaitingAs(fundingId));
    }

    public static Refusal rewardNotFound(UUID rewardId) {
        return Code.REWARD_NOT_FOUND.because("There is no reward " + rewardId);
    }

    public static Refusal optionNotFound(UUID rewardId, UUID optionId) {
        return Code.OPTION_NOT_FOUND.because("Reward " + rewardId + " has no option " + optionId);
    }

    public static Refusal seatNotFound(UUID rewardId, String seat) {
        return Code.SEAT_NOT_FOUND.because("Reward " + rewardId + " has no seat " + seat);
    }

    public static Refusal poolNotFound(UUID poolId) {
        return Code.POOL_NOT_FOUND.because("There is no pool " + poolId);
    }

    public static Refusal projectNotFound(UUID projectId) {
        return Code.PROJECT_NOT_FOUND.because("There is no project " + projectId);
    }

    public static Refusal amountTooLarge() {
        return invalid("items", "cost more than the largest amount, " + Long.MAX_VALUE);
    }

    public static Refusal reservationNotFound(UUID fundingId) {
        return Code.RESERVATION_NOT_FOUND.because("There is no reservation for funding " + fundingId);
    }

    public static Refusal roomNotFound(UUID rewardId) {
        return Code.WAITING_ROOM_NOT_FOUND.because("Reward " + rewardId + " has no waiting room");
    }

    public @Nullable List<FieldError> errors() {
        return fact instanceof Fields fields ? fields.errors() : null;
    }

    public @Nullable List<String> takenSeats() {
        return fact instanceof TakenSeats taken ? taken.seats() : null;
    }

    public @Nullable UUID poolId() {
        return fact instanceof InPool pool ? pool.poolId() : null;
    }

    public boolean unwritable() {
        return fact instanceof Unwritable;
    }

    public Refusal with(Fact more) {
        return new Refusal(code, detail, more);
    }

    /** The same faults, as fields of a larger body. */
    public Refusal within(String parent) {
        return fact instanceof Fields fields
                ? invalid(fields.errors().stream()
                        .map(error -> new FieldError(parent + "." + error.field(), error.message()))
                        .toList())
                : this;
    }

    /** This refusal as the result of a check. */
    public Optional<Refusal> found() {
        return Optional.of(this);
    }

    public <R> Outcome<R> outcome() {
        return new Outcome.Refused<>(this);
    }
}
