package io.rewardstock.api.faults;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Buyers who play seeded stories against any node, resend as callers should, and record every answer. */
final class Traffic implements AutoCloseable {
    private static final long WAVE_MILLIS = 7_500;

    /** A retry is told so if an earlier attempt got a hold, which has ended since. */
    private static final Set<String> SINCE_ENDED = Set.of("RESERVATION_EXPIRED", "RESERVATION_CLOSED");

    final Queue<JsonNode> accepted = new ConcurrentLinkedQueue<>();
    final Queue<UUID> refused = new ConcurrentLinkedQueue<>();
    final Queue<String> surprises = new ConcurrentLinkedQueue<>();
    final AtomicInteger resends = new AtomicInteger();
    final FeedReader feed;
    final Shop shop;
    final Stories stories;
    final AfterSaleStories afterSale;
    /** The longest that the first node took to answer, leaving out requests that met a fault of that node itself. */
    final AtomicLong slowestMillis = new AtomicLong();

    private final List<Api> nodes;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> running = new ArrayList<>();
    private volatile Instant firstNodeExcusedUntil = Instant.MAX;
    private volatile Instant runUntil = Instant.MIN;
    private volatile boolean stopping;
    private final Random seeds;

    Traffic(List<Api> nodes, boolean queueing, long seed) {
        this.nodes = nodes;
        seeds = new Random(seed);
        shop = new Shop(nodes.get(0));
        stories = new Stories(this, queueing);
        afterSale = new AfterSaleStories(this);
        feed = new FeedReader(nodes.get(0));
        stories.begin();
        afterSale.begin();
        new MoneyStories(this).begin();
        repeat(() -> {
            try {
                feed.readOn();
            } catch (UncheckedIOException nodeIsDown) {
                resends.incrementAndGet();
            }
            LockSupport.parkNanos(MILLISECONDS.toNanos(300));
        });
    }

    /** Buyers rush as a fault strikes. Otherwise they come in waves, which leaves the machine time to start servers. */
    void addBuyer(Consumer<Random> story) {
        Random random = new Random(seeds.nextLong());
        repeat(() -> {
            story.accept(random);
            long nextWave = (System.currentTimeMillis() / WAVE_MILLIS + 1) * WAVE_MILLIS;
            while (System.currentTimeMillis() < nextWave && Instant.now().isAfter(runUntil)) {
                pause();
            }
        });
    }

    void excuseFirstNode() {
        firstNodeExcusedUntil = Instant.MAX;
    }

    void watchFirstNode() {
        firstNodeExcusedUntil = Collections.min(List.of(firstNodeExcusedUntil, Instant.now()));
    }

    void awaitSales(int more) {
        int goal = accepted.size() + more;
        rushWhile(() -> await().atMost(Duration.ofMinutes(1)).until(() -> accepted.size() >= goal));
    }

    void awaitResends(int more) {
        int goal = resends.get() + more;
        rushWhile(() -> await().atMost(Duration.ofMinutes(1)).until(() -> resends.get() >= goal));
    }

    /** The rush goes on for a moment after. */
    void rushWhile(Runnable work) {
        runUntil = Instant.MAX;
        work.run();
        runUntil = Instant.now().plusMillis(300);
    }

    void repeat(Runnable work) {
        running.add(threads.submit(() -> {
            while (!stopping) {
                work.run();
            }
        }));
    }

    <T> CompletableFuture<T> beside(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    void awaitEvent(Funding funding, String type) {
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(300))
                .ignoreException(UncheckedIOException.class)
                .until(() -> feed.readOn().stream()
                        .anyMatch(event -> event.path("type").asString().equals(type)
                                && event.path("fundingId")
                                        .asString()
                                        .equals(funding.id().toString())));
    }

    /** The service must be at rest. */
    Checker.Records records() {
        return new Checker.Records(
                accepted,
                refused,
                feed.readOn().stream().map(afterSale::lasting).toList(),
                new FeedReader(nodes.get(0))
                        .readOn().stream().map(afterSale::lasting).toList(),
                afterSale.erased,
                afterSale.deleted);
    }

    void insist(Supplier<Answer> call) {
        Answer answer = await().atMost(Duration.ofMinutes(3))
                .pollDelay(Duration.ZERO)
                .ignoreException(UncheckedIOException.class)
                .until(call::get, each -> each.status() != 503);
        if (answer.status() >= 300) {
            surprises.add(answer.status() + " " + answer.body());
        }
    }

    Answer send(Funding funding, Random random, Function<Funding, Answer> call, boolean opening) {
        Answer answer = resend(random, node -> call.apply(funding.via(node)));
        int status = answer.status();
        if (status == 200 || status == 202) {
            accepted.add(answer.json());
        } else if (status != 409) {
            surprises.add(status + " " + answer.body());
        } else if (opening && !SINCE_ENDED.contains(answer.at("/code"))) {
            refused.add(funding.id());
        }
        return answer;
    }

    boolean buys(Funding funding, Random random) {
        return send(funding, random, Funding::reserve, true).status() == 200
                && send(funding, random, Funding::confirm, false).status() == 200;
    }

    /** The call is sent again until each of its commands has an answer. */
    Answer sendBatch(Random random, Function<Api, Answer> call) {
        Answer answer;
        do {
            pause();
            answer = resend(random, call).ok();
            answer.json()
                    .path("results")
                    .valueStream()
                    .filter(result -> result.path("status").asInt() == 200)
                    .forEach(result -> accepted.add(result.path("reservation")));
        } while (answer.each("/results", "status").contains("503"));
        return answer;
    }

    Answer resend(Random random, Function<Api, Answer> call) {
        for (int attempt = 0, start = random.nextInt(nodes.size()); attempt < 2_000; attempt++) {
            int node = (start + attempt) % nodes.size();
            Optional<Answer> answer =
                    attempt(node, () -> call.apply(nodes.get(node))).filter(given -> given.status() != 503);
            if (answer.isPresent()) {
                return answer.get();
            }
            resends.incrementAndGet();
            LockSupport.parkNanos(MILLISECONDS.toNanos(attempt < 3 ? 50 : 400));
        }
        throw new AssertionError("A call never got an answer");
    }

    private Optional<Answer> attempt(int node, Supplier<Answer> call) {
        Instant began = Instant.now();
        try {
            return Optional.of(call.get());
        } catch (UncheckedIOException broken) {
            return Optional.empty();
        } finally {
            if (node == 0 && began.isAfter(firstNodeExcusedUntil)) {
                slowestMillis.accumulateAndGet(
                        Duration.between(began, Instant.now()).toMillis(), Math::max);
            }
        }
    }

    static void pause() {
        LockSupport.parkNanos(MILLISECONDS.toNanos(100));
    }

    /** Lets the stories end. */
    void stop() throws ExecutionException, InterruptedException {
        stopping = true;
        for (Future<?> each : running) {
            each.get();
        }
    }

    /** Waits until the service has nothing left to do. */
    void settle(JdbcTemplate sql) throws ExecutionException, InterruptedException {
        stop();
        stories.closeRoom();
        await().atMost(Duration.ofMinutes(6))
                .until(() -> sql.queryForObject(
                        "select not exists (select from reservation where status in ('QUEUED', 'WAITING', 'PENDING')) and not exists (select from project where outcome is distinct from settled_outcome or (deletion_began_at is not null and not purged))"
                                + " and not exists (select from reward where cancelled_at is not null and settled_outcome is null) and not exists (select from event_batch where last_position is null)",
                        Boolean.class));
    }

    @Override
    public void close() {
        stopping = true;
        threads.shutdownNow();
    }
}
