package io.rewardstock.api.http;

import io.rewardstock.api.errors.Problem;
import io.rewardstock.api.errors.Problems;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Reads a body without blocking a thread. Once it is complete, the request is dispatched again from the first filter. */
final class AsyncBodyReader extends AsyncRequest implements ReadListener {
    private static final String BODY = AsyncBodyReader.class.getName();
    private static final byte[] NONE = {};

    /** A body up to this size does not count against the shared memory limit, so large bodies cannot shut out ordinary ones. */
    private static final int FREE_BYTES = 8 * 1024;

    record Limit(String what, int bytes, Duration time) {}

    private final HttpServletRequest request;
    private final ServletInputStream in;
    private final Limit limit;
    private final Semaphore memory;
    private final Problems problems;
    private final AtomicInteger share = new AtomicInteger();

    /** Null once the request has been refused. The rest is then read and dropped, so that the sender gets to see why. */
    private @Nullable ByteArrayOutputStream body = new ByteArrayOutputStream(512);

    AsyncBodyReader(AsyncContext exchange, Limit limit, Semaphore memory, Problems problems) throws IOException {
        super(exchange, limit.time());
        this.request = (HttpServletRequest) exchange.getRequest();
        this.in = request.getInputStream();
        this.limit = limit;
        this.memory = memory;
        this.problems = problems;
    }

    static void keep(ServletRequest request, byte[] body) {
        request.setAttribute(BODY, body);
    }

    static byte[] bodyOf(ServletRequest request) {
        return request.getAttribute(BODY) instanceof byte[] body ? body : NONE;
    }

    void begin() throws IOException {
        exchange.addListener(this);
        long declared = request.getContentLengthLong();
        if (declared > limit.bytes()) {
            refuse(tooLarge(", and this has " + declared));
        }
        in.setReadListener(this);
    }

    @Override
    public void onDataAvailable() throws IOException {
        byte[] piece = new byte[4_096];
        while (!in.isFinished() && in.isReady()) {
            int length = in.read(piece);
            if (body != null && length > 0) {
                add(body, piece, length);
            }
        }
    }

    @Override
    public void onAllDataRead() {
        if (body == null) {
            complete();
        } else {
            keep(request, body.toByteArray());
            body = null;
            exchange.dispatch();
        }
    }

    @Override
    public void onTimeout(AsyncEvent event) throws IOException {
        if (body != null) {
            refuse(Problem.of(
                    HttpStatus.REQUEST_TIMEOUT,
                    Refusal.invalid(
                            "body", "did not arrive within " + limit.time().toSeconds() + " seconds")));
        }
        TomcatConnections.closeAfterAnswer(request);
        complete();
    }

    /** The request goes on to wait for its answer, and its body stays in memory until then. */
    @Override
    public void onStartAsync(AsyncEvent event) {
        event.getAsyncContext().addListener(new AsyncRequest(event.getAsyncContext(), Duration.ZERO) {
            @Override
            void release() {
                AsyncBodyReader.this.release();
            }

            @Override
            public void onTimeout(AsyncEvent timeout) {}

            @Override
            public void onStartAsync(AsyncEvent next) {
                AsyncBodyReader.this.onStartAsync(next);
            }
        });
    }

    @Override
    void release() {
        memory.release(share.getAndSet(0));
    }

    private void add(ByteArrayOutputStream soFar, byte[] piece, int length) throws IOException {
        int size = soFar.size() + length;
        if (size > limit.bytes()) {
            refuse(tooLarge(""));
        } else if (size > FREE_BYTES && !memory.tryAcquire(length)) {
            refuse(Problem.of(Code.OVERLOADED.because("Too many large bodies are arriving at once")));
        } else {
            share.addAndGet(size > FREE_BYTES ? length : 0);
            soFar.write(piece, 0, length);
        }
    }

    private Problem tooLarge(String more) {
        return Problem.of(
                Code.TOO_LARGE.because(limit.what() + " may have at most " + limit.bytes() + " bytes" + more));
    }

    private void refuse(Problem problem) throws IOException {
        body = null;
        release();
        HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
        new SafeHeaders().writeHeaders(request, response);
        TomcatConnections.answerAndReadOn(request, problems.bodyOf(problem, response));
    }
}
