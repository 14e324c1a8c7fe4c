package io.rewardstock.api.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.queue.OneAtATime;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.infra.redis.RedisMonitor;
import io.rewardstock.infra.settings.Profile;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.redisson.api.RLock;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.springframework.core.io.ClassPathResource;

class RedisProfileTest {
    private final Node node = Cluster.shared().node(Profile.REDIS);
    private final Shop shop = new Shop(node.api());
    private final StockCommands onThisThread = new OneAtATime(node.bean(RewardStockService.class), Runnable::run, 1);
    private final RedissonClient redis = node.bean(RedissonClient.class);

    @Test
    void aWaitThatRunsOutIsALockTimeout() {
        UUID reward = shop.reward(1);
        redis.getLock("reward:stock:" + reward).lock(30, SECONDS);

        shop.funding(reward, 1).reserve().refused(503, "STOCK_LOCK_TIMEOUT");

        assertThat(shop.stock(reward)).isEqualTo("1/0/0");
    }

    @Test
    void anInterruptIsAnsweredAndLeavesTheFlagSet() {
        Reserve reserve = IsolationTest.reserve(shop.reward(1), randomUUID());
        Thread.currentThread().interrupt();

        CompletableFuture<Outcome<Reservation>> answer = onThisThread.submit(reserve);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(answer.join().refused().map(Refusal::code)).contains(Code.STOCK_LOCK_INTERRUPTED);
    }

    @Test
    void aLockThatWasGrantedAfterItsCallerGaveUpIsNotKeptAlive() {
        UUID reward = shop.reward(9);
        RLock lock = redis.getLock("reward:stock:" + reward);

        RedisMonitor watch = node.bean(RedisMonitor.class);
        watch.failed(new TimeoutException());
        await().until(watch::up);
        // The grant that the service never heard of: this thread's, since the service locks on the caller's thread.
        lock.lock(3, SECONDS);

        assertThat(onThisThread
                        .submit(IsolationTest.reserve(reward, randomUUID()))
                        .join()
                        .refused())
                .isEmpty();

        assertThat(lock.isLocked()).isFalse();
    }

    @Test
    void theGatesLoserTakesNoLock() {
        UUID hall = shop.hall("A", 1);
        shop.funding(Funding.seats(hall, "A-1")).held();
        redis.getLock("reward:stock:" + hall).lock(30, SECONDS);
        double refusedBefore = node.count("reward.seat.gate", "outcome", "SEAT_TAKEN");

        shop.funding(Funding.seats(hall, "A-1")).reserve().conflict("SEAT_TAKEN");

        assertThat(node.count("reward.seat.gate", "outcome", "SEAT_TAKEN")).isEqualTo(refusedBefore + 1);
    }

    @Test
    void theGateNeverRefusesARepeatEvenAfterRedisForgotTheWinner() {
        UUID hall = shop.hall("A", 1, "purchaseLimitPerPerson", 1);
        Funding winner = shop.funding(Funding.seats(hall, "A-1")).held();
        winner.reserve().ok();

        redis.getKeys().flushall();
        shop.funding(Funding.seats(hall, "A-1")).reserve().conflict("SEAT_TAKEN");

        winner.reserve().ok();
        winner.restore().ok();
        shop.funding(Funding.seats(hall, "A-1")).reserve().ok();
    }

    @Test
    void aRefusedRequestLeavesNoClaimBehind() {
        UUID hall = shop.hall("A", 1);

        shop.funding(Funding.seats(hall, "A-1"), Funding.item(shop.reward(0), 1))
                .reserve()
                .conflict("OUT_OF_STOCK");

        shop.funding(Funding.seats(hall, "A-1")).reserve().ok();
    }

    @Test
    void theGatesScriptCanRunTwice() throws IOException {
        String script = new ClassPathResource("redis/claim.lua").getContentAsString(UTF_8);
        List<Object> keys = List.of("claims:" + randomUUID(), "own:" + randomUUID());
        BiFunction<String, String, List<String>> claim = (funding, seat) -> redis.getScript(StringCodec.INSTANCE)
                .eval(
                        RScript.Mode.READ_WRITE,
                        script,
                        RScript.ReturnType.LIST,
                        keys,
                        funding,
                        "user",
                        "60000",
                        "[{\"limit\":1,\"seats\":[\"" + seat + "\"]}]");

        assertThat(claim.apply("first", "A-1")).containsExactly("OK");
        assertThat(claim.apply("first", "A-1")).containsExactly("OK");
        assertThat(claim.apply("second", "A-2")).startsWith("PURCHASE_LIMIT");
    }
}
