package io.rewardstock.domain.execution;

import java.util.List;

/** A transaction would load too much. It rolls back, and runs again without these commands. */
final class OverBudgetException extends RuntimeException {
    private final transient List<Ticket<?>> tickets;

    OverBudgetException(List<Ticket<?>> tickets) {
        super(null, null, false, false);
        this.tickets = tickets;
    }

    List<Ticket<?>> tickets() {
        return tickets;
    }
}
