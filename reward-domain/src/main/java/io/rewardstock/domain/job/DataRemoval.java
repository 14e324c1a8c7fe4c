package io.rewardstock.domain.job;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Erase;
import io.rewardstock.domain.command.projects.DeleteProject;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Erases people and deletes projects. Each first searches without a lock, and then submits a command and waits for it. */
public class DataRemoval {
    private static final int PAGE = 200;

    public interface Queries {
        /**
         * @param reservations how many name the person, as their owner now or before
         * @param open how many of their own are pending, waiting or queued
         */
        record Person(long reservations, long open) {}

        Person ofPerson(UUID userId);

        Set<UUID> fundingsOf(UUID userId, int limit);

        /**
         * A purchase count of 0 still holds the user's id, and may be of a reward that none of their reservations has
         * any more.
         */
        void dropEmptyCounts(UUID userId);

        DeleteProject.Findings ofProject(UUID projectId);
    }

    public record Erased(int erased, long remaining) {}

    private final Queries queries;
    private final StockCommands stock;

    public DataRemoval(Queries queries, StockCommands stock) {
        this.queries = queries;
        this.stock = stock;
    }

    /** One page of the person's reservations. */
    public Outcome<Erased> erase(UUID userId, Actor actor) {
        Optional<Refusal> refusal = userId.equals(Caller.NOBODY.userId())
                ? Refusal.invalid("userId", "must not be the id of zeros, which stands for nobody")
                        .found()
                : Erase.checkNoneOpen(queries.ofPerson(userId).open());
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        return stock.submit(new Erase(userId, queries.fundingsOf(userId, PAGE)), actor)
                .join()
                .map(erased -> {
                    queries.dropEmptyCounts(userId);
                    return new Erased(erased, queries.ofPerson(userId).reservations());
                });
    }

    public Outcome<UUID> delete(UUID projectId, Actor actor) {
        return stock.submit(new DeleteProject(projectId, queries.ofProject(projectId)), actor)
                .join();
    }
}
