package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.contract.IsolationTest;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.infra.settings.Profile;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Most events are stored without their items, and the first often not at all. None of that may show. */
class EventStorageTest {
    private final Node node = Cluster.shared().node(Profile.BATCHED);
    private final Shop shop = new Shop(node.api());

    @Test
    void eachEventKeepsTheItemsOfItsOwnTime() {
        UUID reward = shop.reward(99);
        Funding apart = shop.funding(reward, 1).held();
        apart.confirm().ok();
        apart.change(item(reward, 2)).ok();
        apart.change(item(reward, 1)).ok();
        apart.change(item(reward, 3)).ok();
        Reserve together = IsolationTest.reserve(reward, randomUUID());
        Change change = Sale.changeOf(
                together.fundingId(), together.caller(), List.of(new Item(reward, null, 4, List.of(), false)), null);
        node.bean(RewardStockService.class)
                .executeJob(List.of(together, change, new Restore(together.fundingId(), together.caller())));

        assertThat(steps(apart.id()))
                .containsExactly("RESERVED 1", "CONFIRMED 1", "CHANGED 2", "CHANGED 1", "CHANGED 3");
        assertThat(steps(together.fundingId())).containsExactly("RESERVED 1", "CHANGED 4", "RESTORED 4");
    }

    private List<String> steps(UUID fundingId) {
        return Cluster.shared()
                .database()
                .sql()
                .queryForList(
                        "select type || ' ' || (items -> 0 ->> 'quantity') from event where funding_id = ? order by batch_id, n",
                        String.class,
                        fundingId);
    }
}
