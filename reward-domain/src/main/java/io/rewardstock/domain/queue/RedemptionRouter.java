package io.rewardstock.domain.queue;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import java.util.concurrent.CompletableFuture;

/** Sends redemptions to a queue of their own, so that ticket scanners do not wait behind a sale. */
public record RedemptionRouter(StockCommands redemptions, StockCommands others) implements StockCommands {
    @Override
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor) {
        return (command.isRedemption() ? redemptions : others).submit(command, actor);
    }
}
