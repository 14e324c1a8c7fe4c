package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The last release is replaced by this code in mid-sale. -Dupgrade.stored sets how many reservations it has by then. */
@Slow
class UpgradeIT {
    private static final int STORED = Integer.getInteger("upgrade.stored", 1_000);

    /** Copies of the one confirmed reservation and its two events, in batches of 200, for other users. */
    private static final String HISTORY = """
            create temporary table copy as
            select gen_random_uuid() as funding_id, gen_random_uuid() as user_id, i / 200 as batch, i %% 200 as n,
                   date_trunc('second', now()) - interval '1 day' + i / 200 * interval '1 second' as at
            from generate_series(0, %1$d - 1) i;
            insert into reservation
            select made.* from reservation r, copy c,
            json_populate_record(r, json_build_object('funding_id', c.funding_id, 'user_id', c.user_id, 'created_at', c.at, 'first_batch_id', null, 'first_n', null)) made;
            insert into event_row select -1 - c.batch, 2 * c.n + e.revision - 1, e.type, c.at, c.funding_id, c.at, c.user_id, e.revision, e.items from event e, copy c;
            insert into event_batch (id, size) overriding system value select -1 - batch, 2 * count(*) from copy group by batch;
            insert into purchase_count select reward_id, c.user_id, units from purchase_count, copy c;
            update reward set sold = sold + %1$d, version = version + 1;
            analyze""";

    private final Map<UUID, String> told = new ConcurrentHashMap<>();
    private final List<ServiceProcess> nodes = new CopyOnWriteArrayList<>();
    private final AtomicLong lastAnswerMillis = new AtomicLong();
    private final AtomicLong longestPauseMillis = new AtomicLong();
    private volatile boolean selling = true;

    @Test
    void twoNodesAreReplacedOneAtATimeAndNoAnswerIsLost() throws Exception {
        TestDatabase database = Servers.newDatabase();
        ExecutorService buyers = Executors.newCachedThreadPool();
        try {
            nodes.addAll(List.of(
                    ServiceProcess.released(database.settings()), ServiceProcess.released(database.settings())));
            nodes.forEach(ServiceProcess::awaitListening);
            Shop shop = new Shop(nodes.get(0).api());
            UUID reward = shop.reward(null);
            shop.funding(reward, 1).held().confirm().ok();
            database.sql().execute(HISTORY.formatted(STORED));
            UUID hall = shop.hall("ABCD", 10);
            List<Future<?>> sales = IntStream.range(0, 8)
                    .<Future<?>>mapToObj(buyer ->
                            buyers.submit(() -> buy(shop, buyer % 2 == 0 ? reward : hall, buyer % 2 == 1)))
                    .toList();
            awaitSales();
            longestPauseMillis.set(0);

            for (int i = 0; i < 2; i++) {
                nodes.get(i).close();
                long began = System.nanoTime();
                nodes.set(i, new ServiceProcess(database.settings()).awaitListening(Duration.ofMinutes(20)));
                System.out.printf(
                        Locale.ROOT,
                        "Node %d was replaced in %d s. The longest pause in selling so far is %,d ms.%n",
                        i + 1,
                        Duration.ofNanos(System.nanoTime() - began).toSeconds(),
                        longestPauseMillis.get());
                awaitSales();
            }
            selling = false;
            for (Future<?> sale : sales) {
                sale.get();
            }

            Map<UUID, String> stored = new HashMap<>();
            database.sql()
                    .query(
                            "select funding_id, status from reservation where created_at > now() - interval '1 hour'",
                            row -> {
                                stored.put(row.getObject(1, UUID.class), row.getString(2));
                            });
            assertThat(stored.entrySet().containsAll(told.entrySet()))
                    .as("every answer is stored")
                    .isTrue();
            assertThat(database.sql().queryForObject("select count(*) from reservation", Integer.class))
                    .isEqualTo(1 + STORED + told.size());
            assertThat(database.sql()
                            .queryForObject(
                                    "select (select count(*) from event) - sum(revision) from reservation", Long.class))
                    .as("events less revisions")
                    .isZero();
            new Shop(nodes.get(0).api().waiting(Duration.ofMinutes(10)), shop.projectId()).audit();
            System.out.printf(
                    Locale.ROOT,
                    "Upgraded with %,d stored and %,d sold meanwhile. The longest pause in selling was %,d ms.%n",
                    STORED,
                    told.size(),
                    longestPauseMillis.get());
        } finally {
            selling = false;
            buyers.shutdownNow();
            nodes.forEach(ServiceProcess::close);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aReleasesEmbeddedDataFolderOpens(boolean first) throws Exception {
        List<String> settings = List.of("--reward.data-dir=" + Servers.folder());
        Funding funding;
        List<String> seats;
        try (ServiceProcess released =
                (first ? ServiceProcess.firstRelease(settings) : ServiceProcess.released(settings)).awaitListening()) {
            Shop shop = new Shop(released.api());
            funding = shop.funding(shop.hall("A", 4), 2);
            seats = funding.reserve().ok().seats();
        }
        try (ServiceProcess service = new ServiceProcess(settings).awaitListening()) {
            assertThat(funding.via(service.api()).confirm().ok().seats())
                    .hasSize(2)
                    .isEqualTo(seats);
        }
    }

    private void buy(Shop shop, UUID reward, boolean refund) {
        while (selling) {
            Funding funding = shop.funding(reward, 1);
            send(funding, Funding::reserve);
            send(funding, Funding::confirm);
            if (refund) {
                send(funding, Funding::restore);
            }
        }
    }

    private void send(Funding funding, Function<Funding, Answer> call) {
        Answer answer = await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .ignoreException(UncheckedIOException.class)
                .until(
                        () -> call.apply(funding.via(
                                nodes.get(ThreadLocalRandom.current().nextInt(2))
                                        .api())),
                        given -> given.status() != 503);
        told.put(funding.id(), answer.ok().at("/status"));
        long now = System.currentTimeMillis();
        longestPauseMillis.accumulateAndGet(now - lastAnswerMillis.getAndSet(now), Math::max);
    }

    private void awaitSales() {
        int goal = told.size() + 100;
        await().atMost(Duration.ofMinutes(1)).until(() -> told.size() >= goal);
    }
}
