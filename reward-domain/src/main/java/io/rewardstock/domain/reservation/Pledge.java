package io.rewardstock.domain.reservation;

/** How its project's ending has affected a pending reservation. */
public enum Pledge {
    /** It was pending when the project was funded, and waits for its card to be charged. */
    BOUND,
    /** As {@link #BOUND}, but with a deadline of its own, which a later {@code payBy} leaves alone. */
    BOUND_OWN_DEADLINE,
    /** It was made after the ending, and is an ordinary hold. */
    LATE
}
