package io.rewardstock.api.backer;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.ShopTest;
import io.rewardstock.domain.query.EventFeed;
import java.util.Collections;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BackerRefundsTest extends ShopTest {
    @Test
    void aBackerWithMoreEntriesThanOnePageHoldsSeesEveryRefund() {
        UUID album = shop.reward(11);
        UUID agent = randomUUID();
        for (int order = 0; order < 11; order++) {
            shop.imports(
                            shop.funding(album, 1, "itemAmount", 500).by(agent),
                            "confirmedAt",
                            "2020-03-02T09:00:00Z",
                            "refunds",
                            Collections.nCopies(100, Api.json("amount", 7, "at", "2020-04-01T09:00:00Z")))
                    .ok();
        }
        node.bean(EventFeed.class).numberNewEvents();

        assertThat(api.bearing(shop.backerSession(agent).at("/token"))
                        .get("/api/reservations")
                        .each("/refunds", "amount"))
                .hasSize(1_100)
                .containsOnly("7");
    }
}
