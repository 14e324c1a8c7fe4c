package io.rewardstock.api.http;

import io.rewardstock.domain.refusal.Outcome;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An answer that is on its way. The request holds no thread while it waits.
 *
 * @param mayBeLarge whether the body must be {@link CompressedBody}
 */
public record Reply<T>(CompletableFuture<Outcome<Reply.Content>> content, boolean mayBeLarge) {
    public record Content(
            HttpStatus status,
            @Nullable Object body,
            @Nullable String location) {}

    public static <T> Reply<T> ok(CompletableFuture<Outcome<T>> answer) {
        return ok(answer, body -> body);
    }

    public static <R, T> Reply<T> ok(CompletableFuture<Outcome<R>> answer, Function<R, T> body) {
        return of(answer, result -> new Content(HttpStatus.OK, body.apply(result), null));
    }

    /** For a {@code T} that has been packed already. */
    public static <T> Reply<T> compressed(CompletableFuture<Outcome<CompressedBody>> answer) {
        return of(answer, body -> new Content(HttpStatus.OK, body, null));
    }

    public static <R> Reply<Void> noContent(CompletableFuture<Outcome<R>> answer) {
        return of(answer, result -> new Content(HttpStatus.NO_CONTENT, null, null));
    }

    public static <R, T> Reply<T> of(CompletableFuture<Outcome<R>> answer, Function<R, Content> content) {
        return new Reply<>(answer.thenApply(outcome -> outcome.map(content)), false);
    }

    public Reply<T> large() {
        return new Reply<>(content, true);
    }
}
