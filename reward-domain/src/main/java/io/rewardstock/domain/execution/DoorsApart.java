package io.rewardstock.domain.execution;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Actor;
import io.rewardstock.domain.stock.Command;
import java.util.concurrent.CompletableFuture;

/** Sends the commands of doors one way and all others another. */
public record DoorsApart(StockCommands doors, StockCommands others) implements StockCommands {
    @Override
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor) {
        return (command.atTheDoor() ? doors : others).submit(command, actor);
    }
}
