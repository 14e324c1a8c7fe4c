package io.rewardstock.domain.reservation;

public enum Status {
    WAITING,
    QUEUED,
    PENDING,
    CONFIRMED,
    RESTORED,
    EXPIRED,
    REJECTED;

    /** Whether the reservation's units and seats are out of stock. */
    public boolean ownsStock() {
        return this == PENDING || this == CONFIRMED;
    }

    public boolean undecided() {
        return this == WAITING || this == QUEUED;
    }
}
