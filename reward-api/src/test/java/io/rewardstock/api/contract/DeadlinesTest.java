package io.rewardstock.api.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.ShopTest;
import org.junit.jupiter.api.Test;

class DeadlinesTest extends ShopTest {
    @Test
    void aClearedDeadlineStaysOffWhenATimedRewardIsAdded() {
        Funding funding = shop.funding(shop.reward(5), 1).held();
        funding.asUser()
                .post(funding.path() + "/extend", Api.json("clearDeadline", true, "expiresAt", clock.inSeconds(9)))
                .invalid("clearDeadline");
        assertThat(funding.asUser()
                        .post(funding.path() + "/extend", Api.json("clearDeadline", true))
                        .ok()
                        .at("/expiresAt"))
                .isEqualTo("null");
        assertThat(funding.change(Funding.item(shop.reward(5), 1)).ok().at("/expiresAt"))
                .isEqualTo("null");
    }

    @Test
    void aLaterPayByReachesThePledgesOfAnEndingThatWasDone() {
        Funding pledge = shop.funding(shop.reward(5, "holdSeconds", null), 1).held();
        shop.end(clock.inSeconds(1_000)).ok();
        await().until(() -> cluster.database()
                .sql()
                .queryForObject(
                        "select settled_outcome is not null from project where id = ?",
                        Boolean.class,
                        shop.projectId()));

        shop.end(clock.inSeconds(2_000)).ok();
        shop.settled();
        assertThat(pledge.read().at("/expiresAt")).isEqualTo(clock.inSeconds(2_000));
    }
}
