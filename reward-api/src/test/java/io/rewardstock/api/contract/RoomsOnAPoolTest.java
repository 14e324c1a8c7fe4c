package io.rewardstock.api.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoomsOnAPoolTest extends ShopTest {

    @Test
    void theEarliestWaiterIsServedFirstWhicheverRoomTheyAreIn() {
        UUID pool = shop.pool(3);
        List<UUID> rewards = Stream.generate(() -> shop.reward(null, "draws", Shop.draws(pool, 1)))
                .limit(2)
                .toList();
        Funding all = shop.funding(rewards.get(0), 3).paid();
        rewards.forEach(reward -> shop.room(reward, 9, null).ok());
        List<Funding> line = Stream.of(0, 1, 0, 1, 0, 1)
                .map(room -> {
                    clock.advanceSeconds(1);
                    return shop.funding(rewards.get(room), 1).waiting();
                })
                .toList();

        all.restore().ok();

        await().untilAsserted(() -> assertThat(line)
                .extracting(Funding::status)
                .containsExactly("PENDING", "PENDING", "PENDING", "WAITING", "WAITING", "WAITING"));
    }

    @Test
    void aNewcomerToAnEmptyRoomDoesNotPassAnotherRoomsWaiter() {
        UUID pool = shop.pool(1);
        List<UUID> rewards = Stream.generate(() -> shop.reward(null, "draws", Shop.draws(pool, 1)))
                .limit(2)
                .toList();
        Funding sale = shop.funding(rewards.get(0), 1).paid();
        rewards.forEach(reward -> shop.room(reward, 9, null).ok());
        Funding earlier = shop.funding(rewards.get(0), 1).waiting();
        Funding later = shop.funding(rewards.get(1), 1);
        clock.advanceSeconds(1);

        node.bean(RewardStockService.class)
                .executeJob(List.of(
                        new Restore(sale.id(), Caller.service(sale.user())),
                        new Join(later.id(), Caller.service(later.user()), List.of(Sale.units(rewards.get(1), 1)))));

        earlier.becomes("PENDING");
        assertThat(later.status()).isEqualTo("WAITING");
    }
}
