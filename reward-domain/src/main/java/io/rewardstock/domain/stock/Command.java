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
}
