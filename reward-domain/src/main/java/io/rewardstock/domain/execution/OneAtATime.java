package io.rewardstock.domain.execution;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;

/** The one-command profiles: each request runs its own transaction on its own thread. */
public final class OneAtATime implements StockCommands {
    private final RewardStockService service;
    private final int maxJoins;
    private final Semaphore joins;

    /** At most {@code maxJoins} threads are given to joins, so that some are left for confirms and restores. */
    public OneAtATime(RewardStockService service, int maxJoins) {
        this.service = service;
        this.maxJoins = maxJoins;
        this.joins = new Semaphore(maxJoins);
    }

    @Override
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command) {
        Ticket<R> ticket = service.ticket(command);
        int permits = command.priority() == Command.Priority.LOW ? 1 : 0;
        if (joins.tryAcquire(permits)) {
            try {
                service.execute(List.of(ticket)).forEach(Ticket::refuseAsLocked);
            } finally {
                joins.release(permits);
            }
        } else {
            ticket.refuse(Code.OVERLOADED.because(maxJoins + " joins are already under way"));
        }
        return ticket.answer();
    }
}
