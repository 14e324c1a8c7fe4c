package io.rewardstock.api.http;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import java.time.Duration;

/** A request that waits, for bytes or for its reader, under a deadline and without a thread. */
abstract class AsyncRequest implements AsyncListener {
    final AsyncContext exchange;

    AsyncRequest(AsyncContext exchange, Duration deadline) {
        this.exchange = exchange;
        exchange.setTimeout(deadline.toMillis());
    }

    /** Gives back what it holds. It may be called more than once. */
    abstract void release();

    /** The caller has gone. */
    public void onError(Throwable failure) {
        release();
        complete();
    }

    @Override
    public void onError(AsyncEvent event) {
        release();
        complete();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        release();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}

    void complete() {
        try {
            exchange.complete();
        } catch (IllegalStateException alreadyEnded) {
            // The container got there first.
        }
    }
}
