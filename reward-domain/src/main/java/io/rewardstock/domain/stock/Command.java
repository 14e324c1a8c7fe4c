package io.rewardstock.domain.stock;

import io.rewardstock.domain.refusal.Outcome;
import java.time.Instant;

/** One request to change stock. It may be decided more than once, so deciding touches nothing but the working set. */
public interface Command<R> {

    /** Who is turned away first when too much is waiting. */
    enum Priority {
        /** Joining a waiting room. */
        LOW,
        NORMAL,
        /** Confirming and restoring, where money has already moved. */
        HIGH
    }

    Needs needs();

    /** Checks everything before it changes anything, so that a refusal leaves the set as it was. */
    Outcome<R> decide(WorkingSet set, Instant now);

    default Priority priority() {
        return Priority.NORMAL;
    }

    /** What it costs, in seats that it names or may pick. A transaction takes only so much work. */
    default int work() {
        return 1;
    }

    /** Edits share no transaction with sales, since what a sale needs loaded depends on the terms. */
    default boolean editsTerms() {
        return false;
    }

    /** Redemptions have a queue of their own, since someone may be waiting at a venue's entrance. */
    default boolean isRedemption() {
        return false;
    }

    /** Whether it sets a rule aside, which not every key may do. */
    default boolean overrides() {
        return false;
    }

    /** What metrics count it as. */
    default Class<?> kind() {
        return getClass();
    }
}
