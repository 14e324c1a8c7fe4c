package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.infra.settings.Profile;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** One request's trouble stays its own. */
public class IsolationTest extends ContractTest {
    /** A reserve that stops once, after reading the reward and before writing it. */
    private record Stalling(Reserve reserve, CountDownLatch stalled, CompletableFuture<Void> wake)
            implements Command<Reservation> {
        @Override
        public Needs needs() {
            return reserve.needs();
        }

        @Override
        public Outcome<Reservation> decide(WorkingSet set, Instant now) {
            stalled.countDown();
            wake.join();
            return reserve.decide(set, now);
        }
    }

    @Test
    void aTransactionThatStallsCannotOversell() throws InterruptedException {
        UUID reward = shop.reward(1);
        Stalling slow = new Stalling(reserve(reward, randomUUID()), new CountDownLatch(1), new CompletableFuture<>());
        double retriesBefore = node.count("reward.fence.retries");
        CompletableFuture<Outcome<Reservation>> first = CompletableFuture.supplyAsync(
                () -> node.bean(StockCommands.class).submit(slow).join(), task -> new Thread(task).start());
        slow.stalled().await();
        Funding rival = shop.funding(reward, 1).via(cluster.node(Profile.REDIS).api());

        if (profile == Profile.REDIS || profile == Profile.BATCHED) {
            // The default profile holds no lock, and the other's lease lapses, so the rival commits.
            rival.reserve().ok();
            slow.wake().complete(null);
            assertThat(first.join().refused().map(Refusal::code)).contains(Code.OUT_OF_STOCK);
            assertThat(node.count("reward.fence.retries")).isGreaterThan(retriesBefore);
        } else {
            // The rival's lock is in Redis, so it reads the same unit as free, and is stopped only at its write.
            CompletableFuture<Answer> second = CompletableFuture.supplyAsync(rival::reserve);
            cluster.database().awaitLockWaiter();
            slow.wake().complete(null);
            assertThat(first.join().refused()).isEmpty();
            second.join().conflict("OUT_OF_STOCK");
        }
        assertThat(shop.stock(reward)).isEqualTo("0/1/0");
    }

    @Test
    void aCommandThatCannotBeWrittenFailsAlone() {
        UUID reward = shop.reward(99);
        UUID cursed = randomUUID();
        cluster.database().sql().execute("alter table reservation add check (user_id <> '" + cursed + "') not valid");

        shop.funding(reward, 1).by(cursed).reserve().refused(503, "UNAVAILABLE");
        List<Submission<Reservation>> oneBatch = node.bean(RewardStockService.class)
                .executeJob(
                        List.of(reserve(reward, randomUUID()), reserve(reward, cursed), reserve(reward, randomUUID())));

        assertThat(oneBatch.stream()
                        .map(ticket -> ticket.answer().join().refused().isEmpty()))
                .containsExactly(true, false, true);
        assertThat(shop.stock(reward)).isEqualTo("97/2/0");
    }

    @Test
    void aRowHeldFromOutsideStopsOnlyItsOwnReward() throws SQLException {
        UUID stuck = shop.reward(9);
        UUID free = shop.reward(99);
        Funding waiting = shop.funding(stuck, 1);

        try (Connection outsider =
                cluster.database().leaveOpen("select from reward where id = '" + stuck + "' for update")) {
            CompletableFuture<Answer> blocked = CompletableFuture.supplyAsync(waiting::reserve);
            cluster.database().awaitLockWaiter();
            shop.funding(free, 1).held();
            assertThat(blocked).as("the reserve that waits for the row").isNotDone();
            List<Submission<Reservation>> oneBatch = node.bean(RewardStockService.class)
                    .executeJob(List.of(reserve(stuck, randomUUID()), reserve(free, randomUUID())));

            assertThat(oneBatch.stream()
                            .map(ticket -> ticket.answer().join().refused().map(Refusal::code)))
                    .containsExactly(Optional.of(Code.STOCK_LOCK_TIMEOUT), Optional.empty());
            assertThat(blocked.join().refused(503, "STOCK_LOCK_TIMEOUT").header("Retry-After"))
                    .isEqualTo("1");
            outsider.rollback();
        }
        waiting.reserve().ok();
    }

    public static Reserve reserve(UUID reward, UUID user) {
        return new Reserve(randomUUID(), Caller.service(user), List.of(new Item(reward, null, 1, List.of(), false)));
    }
}
