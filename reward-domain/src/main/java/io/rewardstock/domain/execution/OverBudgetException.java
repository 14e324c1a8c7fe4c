package io.rewardstock.domain.execution;

import java.util.List;

/** A transaction would load too much. It rolls back, and runs again without these commands. */
final class OverBudgetException extends RuntimeException {
    private final transient List<Submission<?>> submissions;

    OverBudgetException(List<Submission<?>> submissions) {
        super(null, null, false, false);
        this.submissions = submissions;
    }

    List<Submission<?>> submissions() {
        return submissions;
    }
}
