package io.rewardstock.api.support;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/** A loopback TCP proxy. It gives a server that restarts a fixed address, and can lose PostgreSQL's answers to commits. */
public final class TcpProxy implements AutoCloseable {
    public enum Commits {
        PASS,
        CUT,
        SWALLOW
    }

    private record Delayed(String text, boolean cut, CountDownLatch released) {}

    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger lostCommits = new AtomicInteger();
    private final AtomicInteger roundTrips = new AtomicInteger();
    private volatile Commits commits = Commits.PASS;
    private volatile int target;
    private final AtomicReference<Delayed> delayed = new AtomicReference<>();
    private volatile Duration delay = Duration.ZERO;

    public TcpProxy() throws IOException {
        threads.execute(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** How often a client has spoken after hearing from the server. */
    public int roundTrips() {
        return roundTrips.get();
    }

    public void pointAt(int port) {
        target = port;
    }

    /** Each piece of each answer is held back so long. */
    public void delay(Duration by) {
        delay = by;
    }

    /** The commits happen; their clients see the connection break, or hear nothing more on it. */
    public void loseCommitAnswers(Commits how, int count) {
        int goal = lostCommits.get() + count;
        commits = how;
        await().atMost(Duration.ofSeconds(30)).until(() -> lostCommits.get() >= goal);
        commits = Commits.PASS;
    }

    /** The next request that has this text reaches the server only once the latch is counted down. With {@code cut}, its client sees the connection break. */
    public CountDownLatch delayRequest(String text, boolean cut) {
        Delayed next = new Delayed(text, cut, new CountDownLatch(1));
        delayed.set(next);
        return next.released();
    }

    public boolean hasDelayedItsRequest() {
        return delayed.get() == null;
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket client = listener.accept();
                threads.execute(() -> connect(client));
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void connect(Socket client) {
        try (client;
                Socket server = new Socket(InetAddress.getLoopbackAddress(), target)) {
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            AtomicBoolean heard = new AtomicBoolean();
            threads.execute(() -> pump(client, server, false, heard));
            pump(server, client, true, heard);
        } catch (IOException serverIsDown) {
            // The client sees its connection close, as it should.
        }
    }

    private void pump(Socket from, Socket to, boolean answers, AtomicBoolean heard) {
        byte[] buffer = new byte[16_384];
        try (from;
                to) {
            for (int length = from.getInputStream().read(buffer);
                    length > 0;
                    length = from.getInputStream().read(buffer)) {
                roundTrips.addAndGet(heard.getAndSet(answers) && !answers ? 1 : 0);
                LockSupport.parkNanos(answers ? delay.toNanos() : 0);
                Commits now = commits;
                if (answers
                        && now != Commits.PASS
                        && new String(buffer, 0, length, StandardCharsets.ISO_8859_1).contains("COMMIT\0")) {
                    lostCommits.incrementAndGet();
                    if (now == Commits.SWALLOW) {
                        from.getInputStream().transferTo(OutputStream.nullOutputStream());
                    }
                    return;
                }
                Delayed late = answers ? null : delayed.get();
                if (late != null
                        && new String(buffer, 0, length, StandardCharsets.ISO_8859_1).contains(late.text())
                        && delayed.compareAndSet(late, null)) {
                    byte[] rest = from.getInputStream()
                            .readNBytes(from.getInputStream().available());
                    if (late.cut()) {
                        from.shutdownOutput();
                    }
                    late.released().await();
                    to.getOutputStream().write(buffer, 0, length);
                    to.getOutputStream().write(rest);
                    continue;
                }
                to.getOutputStream().write(buffer, 0, length);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (IOException ended) {
            // Either side may hang up; both are closed.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }
}
