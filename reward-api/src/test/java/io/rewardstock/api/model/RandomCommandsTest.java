package io.rewardstock.api.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.execution.Ledger;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Ticket;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.stock.Command;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Random commands, in batches of random size on a real database, must be answered as the model answers them one by one. */
class RandomCommandsTest {
    private static final MovableClock CLOCK = new MovableClock();
    private static Node node;

    private final Shop shop = new Shop(node.api());
    private final Set<String> met = new HashSet<>();

    @BeforeAll
    static void start() throws Exception {
        node = new Node(Servers.newDatabase(), CLOCK);
        node.stopJobs();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theServiceAgreesWithTheModel(long seed) {
        Script script = new Script(shop, seed, CLOCK.instant());
        for (int batch = 0; batch < 150; batch++) {
            CLOCK.advanceSeconds(script.pause());
            if (batch == 120 || batch == 145) {
                run(List.of(script.end(batch == 120)));
            }
            if (batch == 100) {
                run(List.of(script.cancel((int) seed % 3)));
            }
            run(script.swap(id ->
                    node.bean(Ledger.class).reservations(List.of(id)).get().get(id)));
            run(script.batch());
            if (batch == 100 || batch == 145) {
                // The commands of that batch met reservations that the ending had not reached.
                node.bean(RewardStockService.class)
                        .executeJob(script.model.bookings.keySet().stream()
                                .filter(key -> !script.model.bookings.get(key).is("WAITING"))
                                .map(key -> new Settle(script.fundingId(key)))
                                .toList());
            }
            for (int reward = 0; reward < script.rewards.size(); reward++) {
                List<UUID> line = node.bean(JdbcTemplate.class)
                        .queryForList(
                                "select funding_id from waiter where reward_id = ? order by place",
                                UUID.class,
                                script.rewards.get(reward));
                if (!line.isEmpty() && batch % 2 == 0) {
                    run(List.of(script.admit(reward, line)));
                }
            }
            for (int reward = 0; reward < script.rewards.size(); reward++) {
                assertThat(shop.stock(script.rewards.get(reward)))
                        .as("batch %d", batch)
                        .isEqualTo(script.model.shelves.stock(reward));
            }
        }

        shop.audit();
        assertThat(met)
                .contains(
                        "PENDING",
                        "WAITING",
                        "CONFIRMED",
                        "RESTORED",
                        "OUT_OF_STOCK",
                        "SEAT_TAKEN",
                        "PURCHASE_LIMIT",
                        "FUNDING_CONFLICT",
                        "RESERVATION_NOT_HELD",
                        "STOCK_IN_USE",
                        "SALE_NOT_OPEN",
                        "SALE_CLOSED",
                        "WAITING_ROOM_REQUIRED",
                        "ALREADY_WAITING",
                        "WRONG_CATEGORY",
                        "ALREADY_REDEEMED",
                        "NOT_IN_RESERVATION",
                        "REWARD_ENDED",
                        "MAIN_REWARD_REQUIRED");
    }

    @SuppressWarnings("unchecked")
    private void run(List<Script.Step> steps) {
        List<Ticket<Object>> tickets = node.bean(RewardStockService.class)
                .executeJob(steps.stream()
                        .map(step -> (Command<Object>) step.command())
                        .toList());

        // Halving would hide a batch that throws behind the right answers.
        assertThat(node.count("reward.batch.splits") + node.count("reward.fence.retries"))
                .as("splits and retries in %s", steps)
                .isZero();
        for (int i = 0; i < steps.size(); i++) {
            String answer = tickets.get(i)
                    .answer()
                    .join()
                    .either(
                            RandomCommandsTest::describe,
                            refusal -> refusal.code().name());
            assertThat(answer)
                    .as("%s", steps.get(i).command())
                    .isEqualTo(steps.get(i).expected());
            met.add(answer.split(" ", -1)[0]);
        }
    }

    private static String describe(Object result) {
        if (result instanceof Reservation reservation) {
            return reservation.status() + " " + reservation.totalAmount() + " "
                    + reservation.items().stream().map(ReservedItem::seats).toList() + " "
                    + reservation.items().stream().map(ReservedItem::redeemed).toList();
        }
        return result instanceof Record ? "EDITED" : result.toString();
    }
}
