package io.rewardstock.domain.port;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import java.util.concurrent.CompletableFuture;

/** The way in for every command. The future completes after the commit, or with a refusal; it never fails. */
public interface StockCommands {
    <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor);

    /** For what the service does of itself. */
    default <R> CompletableFuture<Outcome<R>> submit(Command<R> command) {
        return submit(command, Actor.SYSTEM);
    }
}
