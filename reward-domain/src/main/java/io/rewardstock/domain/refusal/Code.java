package io.rewardstock.domain.refusal;

/** Why a request was not served. The names are part of the public API. */
public enum Code {
    INVALID_REQUEST,
    OPTION_REQUIRED,
    INVALID_SEAT_PLAN,
    UNAUTHENTICATED,
    FORBIDDEN,
    REWARD_NOT_FOUND,
    OPTION_NOT_FOUND,
    SEAT_NOT_FOUND,
    RESERVATION_NOT_FOUND,
    WAITING_ROOM_NOT_FOUND,
    OUT_OF_STOCK,
    SEAT_TAKEN,
    PURCHASE_LIMIT,
    SALE_NOT_OPEN,
    SALE_CLOSED,
    WAITING_ROOM_REQUIRED,
    FUNDING_CONFLICT,
    RESERVATION_CLOSED,
    RESERVATION_EXPIRED,
    RESERVATION_NOT_HELD,
    RESERVATION_CHANGED,
    ALREADY_WAITING,
    STOCK_IN_USE,
    REWARD_EXISTS,
    WAIT_ABANDONED,
    TOO_LARGE,
    TOO_MANY_REQUESTS,
    QUEUE_NOT_CONFIGURED,
    STOCK_LOCK_TIMEOUT,
    STOCK_LOCK_INTERRUPTED,
    OVERLOADED,
    UNAVAILABLE;

    public Refusal because(String detail) {
        return new Refusal(this, detail, null, null, null);
    }
}
