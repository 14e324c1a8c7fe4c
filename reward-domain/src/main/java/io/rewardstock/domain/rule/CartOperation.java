package io.rewardstock.domain.rule;

/** The operations that check a cart. {@link Rules} says which rules apply to each. */
public enum CartOperation {
    /** A reserve, a change, or the decision on a queued request. */
    PURCHASE,
    QUEUEING,
    JOINING,
    /** A waiter's turn in a room. */
    TURN,
    LATE_CONFIRM,
    /** An order with a hold's units in it. What the change does besides is a {@link #PURCHASE}. */
    ADDING_HOLD,
    /** The units that a transfer brings to its recipient. */
    RECEIVING,
    /** Each of the two reservations that a transfer of a part leaves. */
    SPLITTING
}
