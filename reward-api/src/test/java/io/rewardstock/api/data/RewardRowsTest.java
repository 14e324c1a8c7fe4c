package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.infra.postgres.read.CatalogReader;
import io.rewardstock.infra.postgres.write.OptimisticLocking;
import io.rewardstock.infra.settings.Profile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Sales read rewards with SQL of their own, and everything else through JPA. A field that only one of them has fails here. */
class RewardRowsTest {
    private final Node node = Cluster.shared().node(Profile.BATCHED);
    private final Shop shop = new Shop(node.api());

    @Test
    void aSaleReadsEveryFieldThatJpaDoesButTheTexts() {
        MovableClock clock = Cluster.shared().clock();
        UUID pool = shop.pool(50, "purchaseLimitPerPerson", 9);
        UUID optionsPool = shop.pool(40);
        UUID main = shop.reward(7);
        UUID addOn = shop.reward(7, "addOnTo", List.of(main));
        UUID hall = shop.theatre(
                3,
                "description",
                "Act one",
                "purchaseLimitPerPerson",
                4,
                "holdSeconds",
                77,
                "opensAt",
                clock.inSeconds(-9),
                "closesAt",
                clock.inSeconds(99_999),
                "draws",
                Shop.draws(pool, 2),
                "metadata",
                Map.of("sku", "A"));
        node.api()
                .with("Content-Type", "application/merge-patch+json")
                .call(
                        "PATCH",
                        Shop.path(hall) + "/options/" + shop.option(hall, 0),
                        Api.json(
                                "totalQuantity",
                                2,
                                "draws",
                                Shop.draws(optionsPool, 3),
                                "metadata",
                                Map.of("sku", "B")))
                .ok();
        shop.funding(shop.ticket(hall, 0)).paid();
        shop.block(hall, "B-3").ok();
        shop.room(hall, 3, 60).ok();
        shop.end(clock.inSeconds(99_999)).ok();
        shop.settled();
        shop.cancel(hall).ok();
        shop.settled(Shop.path(hall));
        Catalog jpa = node.bean(CatalogReader.class).read(ProjectScope.ALL, List.of(hall, addOn));

        List<Object> read = node.bean(OptimisticLocking.class)
                .run(
                        new LockingStrategy.Attempt(new TreeSet<>(Set.of(hall)), false, 0, true, 99, nanos -> {}),
                        rewards -> List.of(
                                rewards.findById(hall).orElseThrow(),
                                rewards.findPool(pool, List.of()).orElseThrow(),
                                rewards.findPool(optionsPool, List.of()).orElseThrow(),
                                rewards.findById(addOn).orElseThrow()));

        Reward reward = (Reward) read.get(0);
        assertThat(read)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*touches", ".*metadata", ".*description")
                .isEqualTo(
                        List.of(jpa.knownReward(hall), jpa.pool(pool), jpa.pool(optionsPool), jpa.knownReward(addOn)));
        assertThat(List.of(
                        reward,
                        reward.terms(),
                        reward.hall(),
                        reward.ending(),
                        reward.options().list().get(0).terms(),
                        read.get(1)))
                .as("a field that is null here would be missed")
                .allSatisfy(part -> assertThat(part)
                        .hasNoNullFieldsOrPropertiesExcept(
                                part instanceof RewardTerms ? new String[] {"description"} : new String[0]));
    }
}
