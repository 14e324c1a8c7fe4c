package io.rewardstock.api.http;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** Writes a large response as fast as the client reads it, without blocking a thread. */
final class AsyncBodyWriter extends AsyncRequest implements WriteListener {
    private static final Duration DEADLINE = Duration.ofSeconds(30);

    private final InputStream source;
    private final ServletOutputStream out;
    private final Runnable onEnd;
    private final AtomicBoolean ended = new AtomicBoolean();

    AsyncBodyWriter(AsyncContext exchange, InputStream source, Runnable onEnd) throws IOException {
        super(exchange, DEADLINE);
        this.source = source;
        exchange.getResponse().setBufferSize(8_192);
        this.out = exchange.getResponse().getOutputStream();
        this.onEnd = onEnd;
    }

    void begin() {
        exchange.addListener(this);
        out.setWriteListener(this);
    }

    @Override
    public void onWritePossible() throws IOException {
        byte[] piece = new byte[8_192];
        while (out.isReady()) {
            int length = source.read(piece);
            if (length < 0) {
                complete();
                return;
            }
            out.write(piece, 0, length);
        }
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        TomcatConnections.breakOff(exchange.getRequest());
        complete();
    }

    @Override
    void release() {
        if (ended.compareAndSet(false, true)) {
            onEnd.run();
        }
    }
}
