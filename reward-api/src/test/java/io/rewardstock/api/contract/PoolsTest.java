package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.job.AdmissionJob;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolsTest extends ContractTest {
    @Test
    void rewardsOnDifferentNodesRaceForOnePoolAndOneLimit() {
        UUID records = shop.pool(30);
        UUID tickets = shop.pool(99, "purchaseLimitPerPerson", 4);
        List<UUID> tiers = Stream.of(records, records, records, tickets, tickets)
                .map(pool -> shop.reward(null, "draws", Shop.draws(pool, 2)))
                .toList();
        UUID fan = randomUUID();

        List<Answer> answers = Crowd.together(
                48,
                i -> Crowd.resending((i < 40
                                ? shop.funding(tiers.get(i % 3), 1)
                                : shop.funding(tiers.get(3 + i % 2), 1).by(fan))
                        .via(i % 2 == 0 ? api : cluster.api(i / 2))::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 17L, "OUT_OF_STOCK", 25L, "PURCHASE_LIMIT", 6L));
        assertThat(shop.funding(tiers.get(0), 1).reserve().at("/poolId")).isEqualTo(records.toString());
        assertThat(List.of(shop.poolStock(records), shop.poolStock(tickets))).containsExactly("0/30/0", "95/4/0");
    }

    @Test
    void stockThatOneRewardGivesBackServesAnothersWaiter() {
        UUID records = shop.pool(2);
        UUID box = shop.reward(null, "options", List.of(json("name", "Red", "draws", Shop.draws(records, 2))));
        Funding holder = shop.funding(shop.reward(null, "draws", Shop.draws(records, 1)), 1)
                .held();
        shop.room(box, 5, null).ok();
        Funding waiter = shop.funding(box, 1, "optionId", shop.option(box, 0)).waiting();
        assertThat(waiter.turn().at("/soldOut")).isEqualTo("false");
        holder.confirm().ok();
        node.bean(AdmissionJob.class).admitAll();
        assertThat(waiter.turn().at("/soldOut")).isEqualTo("true");

        holder.restore().ok();

        waiter.becomes("PENDING");
    }

    @Test
    void poolsAreListedEditedAndDeletedAsRewardsAre() {
        UUID first = shop.pool(5);
        UUID second = shop.pool(5);
        UUID reward = shop.reward(9, "draws", Shop.draws(first, 1));
        shop.funding(reward, 3).held();
        Api patching = api.with("Content-Type", "application/merge-patch+json");

        patching.call("PATCH", "/internal/pools/" + first, json("totalQuantity", 2))
                .conflict("STOCK_IN_USE");
        api.call("DELETE", "/internal/pools/" + first, null).conflict("STOCK_IN_USE");
        shop.patch(reward, "draws", Shop.draws(second, 1_001)).invalid("draws[0].units");
        assertThat(shop.patch(reward, "draws", Shop.draws(second, 1)).ok().at("/available"))
                .isEqualTo("2");
        api.call("DELETE", "/internal/pools/" + first, null).expect(204);

        assertThat(api.get("/internal/pools?projectId=" + shop.projectId()).each("/items", "held"))
                .containsExactly("3");
    }

    @Test
    void aPoolHeldFromOutsideStopsOnlyItsOwnRewards() throws SQLException {
        UUID pool = shop.pool(9);
        List<Reserve> batch = Stream.of(shop.reward(9, "draws", Shop.draws(pool, 1)), shop.reward(9))
                .map(reward -> IsolationTest.reserve(reward, randomUUID()))
                .toList();
        double splits = node.count("reward.batch.splits");

        try (Connection outsider =
                cluster.database().leaveOpen("select from pool where id = '" + pool + "' for update")) {
            assertThat(node.bean(RewardStockService.class).executeJob(batch).stream()
                            .map(ticket -> ticket.answer().join().refused().map(Refusal::code)))
                    .containsExactly(Optional.of(Code.STOCK_LOCK_TIMEOUT), Optional.empty());
            outsider.rollback();
        }
        assertThat(node.count("reward.batch.splits")).isEqualTo(splits);
    }

    @Test
    void theAuditRecomputesPools() {
        Shop damaged = new Shop(api);
        UUID pool = damaged.pool(9);
        damaged.funding(damaged.reward(9, "draws", Shop.draws(pool, 2)), 1).held();
        cluster.database().sql().update("update pool set held = 1 where id = ?", pool);

        assertThat(api.get("/internal/audit?projectId=" + damaged.projectId()).each("/discrepancies", "subject"))
                .containsExactly("pool " + pool + " held");
    }
}
