package io.rewardstock.domain.rule;

/** The moments at which a cart meets the rules. */
public enum CartOperation {
    /** A reserve, a change, or the decision on a queued request. */
    PURCHASE,
    QUEUEING,
    JOINING,
    /** A waiter's turn in a room. */
    TURN,
    LATE_CONFIRM,
    /** The units that a transfer brings to its recipient. */
    RECEIVING,
    /** Each side of a reservation that is parted. */
    SPLITTING
}
