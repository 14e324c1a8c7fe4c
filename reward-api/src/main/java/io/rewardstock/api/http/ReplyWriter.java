package io.rewardstock.api.http;

import static java.util.Objects.requireNonNull;

import io.rewardstock.api.errors.Problem;
import io.rewardstock.api.errors.Problems;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.text.RequestId;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.AsyncHandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a {@link Reply} straight to the response. Spring's own asynchronous results go through the filters and the
 * dispatcher a second time, which costs about as much as the first.
 */
@Component
public class ReplyWriter implements AsyncHandlerMethodReturnValueHandler {
    private static final Logger log = LoggerFactory.getLogger(ReplyWriter.class);

    /**
     * A response up to this size does not count against the shared memory limit, so slow readers of large ones cannot
     * shut it out.
     */
    private static final int FREE_BYTES = 64 * 1024;

    private final JsonMapper json;
    private final Problems problems;

    /** The bytes that answers may take between them while they wait for their readers. */
    private final Semaphore memory = new Semaphore(96 * 1024 * 1024);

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
            @Nullable Object value, MethodParameter type, ModelAndViewContainer views, NativeWebRequest request) {
        views.setRequestHandled(true);
        answer(
                (Reply<?>) requireNonNull(value),
                requireNonNull(request.getNativeRequest(HttpServletRequest.class)),
                status -> {});
    }

    /** {@code onAnswer} is told the status just before the caller is. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback deals with its own failures.
    public void answer(Reply<?> reply, HttpServletRequest request, IntConsumer onAnswer) {
        AsyncContext exchange = request.startAsync();
        // Every answer has a deadline of its own.
        exchange.setTimeout(0);
        String requestId = RequestId.current();
        reply.content().whenComplete((outcome, failure) -> {
            Outcome<Reply.Content> answer = failure == null
                    ? outcome
                    : RequestId.within(requestId, () -> problems.unexpected(failure))
                            .outcome();
            onAnswer.accept(answer.either(Reply.Content::status, refusal -> Problem.statusOf(refusal.code()))
                    .value());
            try {
                finish(exchange, answer, reply.mayBeLarge());
            } catch (IOException | IllegalStateException gone) {
                log.debug("The caller left before its answer", gone);
            }
        });
    }

    /** A small answer only fills the response's buffer; the container then does the socket's part. */
    private void finish(AsyncContext exchange, Outcome<Reply.Content> outcome, boolean mayBeLarge) throws IOException {
        HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
        Object body = describe(outcome, response);
        if (body instanceof CompressedBody compressed) {
            send(exchange, compressed);
        } else if (body != null && mayBeLarge && outcome instanceof Outcome.Accepted) {
            send(exchange, CompressedBody.of(json, body));
        } else {
            byte[] bytes = body == null ? new byte[0] : json.writeValueAsBytes(body);
            if (bytes.length >= response.getBufferSize()) {
                response.setContentLength(bytes.length);
                new AsyncBodyWriter(exchange, new ByteArrayInputStream(bytes), () -> {}).begin();
                return;
            }
            try {
                response.getOutputStream().write(bytes);
            } finally {
                exchange.complete();
            }
        }
    }

    private void send(AsyncContext exchange, CompressedBody body) throws IOException {
        int share = body.size() > FREE_BYTES ? body.size() : 0;
        if (!memory.tryAcquire(share)) {
            finish(exchange, Code.OVERLOADED.outcome("Too many large answers are waiting for their readers"), false);
            return;
        }
        Runnable release = () -> memory.release(share);
        try {
            InputStream bytes = body.openFor(
                    (HttpServletRequest) exchange.getRequest(), (HttpServletResponse) exchange.getResponse());
            new AsyncBodyWriter(exchange, bytes, release).begin();
        } catch (IOException | IllegalStateException gone) {
            release.run();
            throw gone;
        }
    }

    /** Sets the status and headers, and returns the body. */
    private @Nullable Object describe(Outcome<Reply.Content> outcome, HttpServletResponse response) {
        if (outcome instanceof Outcome.Refused<Reply.Content> refused) {
            return problems.describe(Problem.of(refused.refusal()), response);
        }
        Reply.Content content = outcome.value();
        response.setStatus(content.status().value());
        if (content.location() != null) {
            response.setHeader(HttpHeaders.LOCATION, content.location());
        }
        if (content.body() != null) {
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        }
        return content.body();
    }
}
