package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.RawCall;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.terms.EditReward;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OverloadTest {
    private static final List<String> SMALL =
            List.of("--reward.max-open-requests=20", "--reward.batch.queue-capacity=10");

    @Test
    void aNodeThatIsFullOfOpenRequestsTakesOnlyConfirmsAndRestoresUntilSomeEnd() throws Exception {
        try (Node node = SpareNode.take(SMALL)) {
            Shop shop = new Shop(node.api());
            UUID reward = shop.reward(9);
            Funding paid = shop.funding(reward, 1).held();
            Funding next = shop.funding(reward, 1);
            List<RawCall> open = Stream.generate(
                            () -> new RawCall(node.api(), "POST /internal/rewards HTTP/1.1\r\nContent-Length: 99"))
                    .limit(18)
                    .toList();

            await().untilAsserted(() -> shop.read(reward).refused(503, "OVERLOADED"));
            next.reserve().refused(503, "OVERLOADED");
            paid.confirm().ok();
            node.api().get("/actuator/health").ok();

            open.forEach(RawCall::close);
            await().untilAsserted(next::held);
        }
    }

    @Test
    void joinsAreShedFirstThenReservesAndHealthStaysUp() throws Exception {
        try (Node node = SpareNode.take(SMALL)) {
            Shop shop = new Shop(node.api());
            UUID reward = shop.reward(99);
            Funding paid = shop.funding(reward, 1).held();
            StockCommands stock = node.bean(StockCommands.class);
            CompletableFuture<Void> stalled = new CompletableFuture<>();
            CompletableFuture<Void> wake = new CompletableFuture<>();
            List<CompletableFuture<?>> queued = new ArrayList<>(List.of(stock.submit(new EditReward(reward, terms -> {
                // The patch is also tried on blank terms, on the caller's thread.
                if (terms.price() > 0) {
                    stalled.complete(null);
                    wake.join();
                }
                return Outcome.of(terms);
            }))));
            stalled.join();
            IntConsumer fill = count -> IntStream.range(0, count)
                    .forEach(i -> queued.add(stock.submit(IsolationTest.reserve(reward, randomUUID()))));

            fill.accept(5);
            shop.funding(reward, 1).join().refused(503, "OVERLOADED");
            fill.accept(3);
            shop.funding(reward, 1).reserve().refused(503, "OVERLOADED");
            CompletableFuture<Outcome<Reservation>> confirm = stock.submit(new Confirm(paid.id(), paid.user(), null));
            assertThat(node.api().get("/actuator/health").ok().at("/status")).isEqualTo("UP");
            assertThat(node.bean(MeterRegistry.class)
                            .get("reward.queue.depth")
                            .gauge()
                            .value())
                    .isEqualTo(9);
            wake.complete(null);

            assertThat(confirm.join().refused()).isEmpty();
            queued.forEach(CompletableFuture::join);
            assertThat(shop.stock(reward)).isEqualTo("90/8/1");
        }
    }

    @Test
    void theQueueDepthCountsRedemptions() throws Exception {
        try (SpareNode node = SpareNode.take(SMALL)) {
            Shop shop = new Shop(node.api());
            Funding ticket = shop.funding(shop.reward(9), 1).paid();
            try (Connection blocker = node.database().leaveOpen("select from reward for update")) {
                CompletableFuture<Answer> scan = CompletableFuture.supplyAsync(() -> ticket.redeem(randomUUID()));
                await().pollDelay(Duration.ZERO)
                        .pollInterval(Duration.ofMillis(10))
                        .until(() -> node.bean(MeterRegistry.class)
                                        .get("reward.queue.depth")
                                        .gauge()
                                        .value()
                                == 1);
                blocker.rollback();
                scan.join().ok();
            }
        }
    }
}
