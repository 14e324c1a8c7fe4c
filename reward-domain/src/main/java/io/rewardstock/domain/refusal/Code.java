package io.rewardstock.domain.refusal;

import java.util.Optional;

/** Why a request was not served. The names are part of the public API. */
public enum Code {
    INVALID_REQUEST(Kind.MALFORMED),
    OPTION_REQUIRED(Kind.MALFORMED),
    INVALID_SEAT_PLAN(Kind.MALFORMED),
    WRONG_CATEGORY(Kind.MALFORMED),
    UNAUTHENTICATED(Kind.UNKNOWN_CALLER),
    FORBIDDEN(Kind.NOT_ALLOWED),
    REWARD_NOT_FOUND(Kind.NOT_FOUND),
    OPTION_NOT_FOUND(Kind.NOT_FOUND),
    SEAT_NOT_FOUND(Kind.NOT_FOUND),
    RESERVATION_NOT_FOUND(Kind.NOT_FOUND),
    WAITING_ROOM_NOT_FOUND(Kind.NOT_FOUND),
    PROJECT_NOT_FOUND(Kind.NOT_FOUND),
    POOL_NOT_FOUND(Kind.NOT_FOUND),
    REDEMPTION_NOT_FOUND(Kind.NOT_FOUND),
    KEY_NOT_FOUND(Kind.NOT_FOUND),
    WEBHOOK_NOT_FOUND(Kind.NOT_FOUND),
    OUT_OF_STOCK(Kind.CONFLICT),
    SEAT_TAKEN(Kind.CONFLICT),
    PURCHASE_LIMIT(Kind.CONFLICT),
    SALE_NOT_OPEN(Kind.CONFLICT),
    SALE_CLOSED(Kind.CONFLICT),
    WAITING_ROOM_REQUIRED(Kind.CONFLICT),
    FUNDING_CONFLICT(Kind.CONFLICT),
    RESERVATION_CLOSED(Kind.CONFLICT),
    RESERVATION_EXPIRED(Kind.CONFLICT),
    RESERVATION_NOT_HELD(Kind.CONFLICT),
    RESERVATION_CHANGED(Kind.CONFLICT),
    ALREADY_WAITING(Kind.CONFLICT),
    STOCK_IN_USE(Kind.CONFLICT),
    REWARD_EXISTS(Kind.CONFLICT),
    REWARD_CHANGED(Kind.CONFLICT),
    POOL_EXISTS(Kind.CONFLICT),
    MAIN_REWARD_REQUIRED(Kind.CONFLICT),
    PROJECT_ENDED(Kind.CONFLICT),
    KEY_EXISTS(Kind.CONFLICT),
    REWARD_ENDED(Kind.CONFLICT),
    ALREADY_REDEEMED(Kind.CONFLICT),
    NOT_IN_RESERVATION(Kind.CONFLICT),
    WAIT_ABANDONED(Kind.CONFLICT),
    TOO_LARGE(Kind.OVER_LIMIT),
    TOO_MANY_REQUESTS(Kind.TOO_FAST),
    QUEUE_NOT_CONFIGURED(Kind.NOT_SET_UP),
    STOCK_LOCK_TIMEOUT(Kind.UNDECIDED),
    STOCK_LOCK_INTERRUPTED(Kind.UNDECIDED),
    OVERLOADED(Kind.UNDECIDED),
    UNAVAILABLE(Kind.UNDECIDED);

    public enum Kind {
        MALFORMED,
        UNKNOWN_CALLER,
        NOT_ALLOWED,
        NOT_FOUND,
        CONFLICT,
        OVER_LIMIT,
        TOO_FAST,
        NOT_SET_UP,
        /** It may or may not have taken effect, and is to be sent again. */
        UNDECIDED
    }

    private final Kind kind;

    Code(Kind kind) {
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public Refusal because(String detail) {
        return new Refusal(this, detail, null);
    }

    /** As the result of a check. */
    public Optional<Refusal> found(String detail) {
        return because(detail).found();
    }

    /** As the answer to a command or a read. */
    public <T> Outcome<T> outcome(String detail) {
        return because(detail).outcome();
    }
}
