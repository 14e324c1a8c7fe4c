package io.rewardstock.api.web;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StreamUtils;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.AsyncHandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a {@link Reply} straight to the response. Spring's own asynchronous results go through the filters and the
 * dispatcher a second time, which costs about as much as the first.
 */
@Component
class ReplyWriter implements AsyncHandlerMethodReturnValueHandler, AutoCloseable {
    private static final int STREAMING_THREADS = 32;
    private static final int STREAMS_WAITING = 500;
    private static final Logger log = LoggerFactory.getLogger(ReplyWriter.class);

    private final JsonMapper json;
    private final Problems problems;

    /** Writing a large body blocks for as long as its reader takes, which must cost the server none of its own threads. */
    private final ExecutorService streaming = new ThreadPoolExecutor(
            STREAMING_THREADS,
            STREAMING_THREADS,
            0,
            SECONDS,
            new ArrayBlockingQueue<>(STREAMS_WAITING),
            task -> new Thread(task, "large answers"));

    ReplyWriter(JsonMapper json, Problems problems) {
        this.json = json;
        this.problems = problems;
    }

    @Override
    public boolean supportsReturnType(MethodParameter type) {
        return type.getParameterType() == Reply.class;
    }

    @Override
    public boolean isAsyncReturnValue(@Nullable Object value, MethodParameter type) {
        return value instanceof Reply;
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value, MethodParameter type, ModelAndViewContainer views, NativeWebRequest request)
            throws IOException {
        views.setRequestHandled(true);
        answer((Reply<?>) requireNonNull(value), request);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback deals with its own failures.
    private <T> void answer(Reply<T> reply, NativeWebRequest request) throws IOException {
        if (reply.content().isDone() && !reply.mayBeLarge()) {
            write(reply.content().join(), requireNonNull(request.getNativeResponse(HttpServletResponse.class)));
            return;
        }
        AsyncContext exchange = requireNonNull(request.getNativeRequest(HttpServletRequest.class))
                .startAsync();
        // Every answer has a deadline of its own.
        exchange.setTimeout(0);
        reply.content()
                .exceptionally(failure -> problems.unexpected(failure).outcome())
                .thenAccept(outcome -> {
                    if (reply.mayBeLarge()) {
                        finishLarge(exchange, outcome);
                    } else {
                        finishSmall(exchange, outcome);
                    }
                });
    }

    private <T> void finishLarge(AsyncContext exchange, Outcome<Reply.Content<T>> outcome) {
        try {
            streaming.execute(() -> finish(exchange, response -> write(outcome, response)));
        } catch (RejectedExecutionException full) {
            finishSmall(
                    exchange,
                    Code.OVERLOADED
                            .because(STREAMS_WAITING + " large answers are waiting to be sent")
                            .outcome());
        }
    }

    /** Runs on the batch's thread, so it only fills the response's buffer; the container then does the socket's part. */
    private <T> void finishSmall(AsyncContext exchange, Outcome<Reply.Content<T>> outcome) {
        HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
        Object body = describe(outcome, response);
        byte[] bytes = body == null ? new byte[0] : json.writeValueAsBytes(body);
        Runnable finish = () -> finish(exchange, open -> open.getOutputStream().write(bytes));
        if (bytes.length < response.getBufferSize()) {
            finish.run();
        } else {
            exchange.start(finish);
        }
    }

    private <T> void write(Outcome<Reply.Content<T>> outcome, HttpServletResponse response) throws IOException {
        Object body = describe(outcome, response);
        if (body != null) {
            json.writeValue(StreamUtils.nonClosing(response.getOutputStream()), body);
        }
    }

    /** Sets the status and headers, and returns the body. */
    private <T> @Nullable Object describe(Outcome<Reply.Content<T>> outcome, HttpServletResponse response) {
        if (!(outcome instanceof Outcome.Accepted<Reply.Content<T>> accepted)) {
            return problems.describe(Problem.of(outcome.refused().orElseThrow()), response);
        }
        Reply.Content<T> content = accepted.value();
        response.setStatus(content.status().value());
        if (content.location() != null) {
            response.setHeader(HttpHeaders.LOCATION, content.location());
        }
        if (content.body() != null) {
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        }
        return content.body();
    }

    @Override
    public void close() {
        streaming.shutdownNow();
    }

    private interface Writing {
        void to(HttpServletResponse response) throws IOException;
    }

    private static void finish(AsyncContext exchange, Writing writing) {
        try {
            try {
                writing.to((HttpServletResponse) exchange.getResponse());
            } finally {
                exchange.complete();
            }
        } catch (IOException | JacksonIOException | IllegalStateException gone) {
            log.debug("The caller left before its answer", gone);
        }
    }
}
