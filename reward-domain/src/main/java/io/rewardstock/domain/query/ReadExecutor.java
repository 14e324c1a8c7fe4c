package io.rewardstock.domain.query;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.refusal.Outcome;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs reads on a few threads of their own, so that no crowd of readers can take the connections that writers need. */
public interface ReadExecutor {

    /** The future completes within the service's deadline, if only with a refusal; it never fails. A bound key has a share of the threads. */
    <T> CompletableFuture<Outcome<T>> submit(ProjectScope scope, Supplier<Outcome<T>> read);

    /** For a read that counts against no key's share. */
    default <T> CompletableFuture<Outcome<T>> submit(Supplier<Outcome<T>> read) {
        return submit(ProjectScope.ALL, read);
    }

    /** For a command whose answer takes a read. */
    default <R, T> CompletableFuture<Outcome<T>> after(
            CompletableFuture<Outcome<R>> command, Supplier<Outcome<T>> read) {
        return command.thenCompose(
                outcome -> outcome.either(done -> submit(read), refusal -> completedFuture(refusal.outcome())));
    }

    /** For a read that refuses nothing, or that throws its refusal. */
    default <T> CompletableFuture<Outcome<T>> fetch(ProjectScope scope, Supplier<T> read) {
        return submit(scope, () -> Outcome.of(read.get()));
    }
}
