package io.rewardstock.domain.reservation;

public enum EventType {
    WAITING,
    RESERVED,
    CHANGED,
    EXTENDED,
    CONFIRMED,
    RESTORED,
    EXPIRED,
    REJECTED,
    QUEUED,
    TRANSFERRED,
    REDEEMED,
    UNREDEEMED,
    IMPORTED;
}
