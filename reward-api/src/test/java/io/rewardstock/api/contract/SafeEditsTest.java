package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The rules are tested in the domain. These show that PostgreSQL gives them what they need. */
class SafeEditsTest extends ShopTest {
    @Test
    void shippedUnitsStayOutOfTheirPool() {
        UUID mugs = shop.pool(9);
        UUID pack = shop.reward(null, "draws", Shop.draws(mugs, 3));
        Funding funding = shop.funding(pack, 1).paid();
        shop.patch(pack, "draws", Shop.draws(mugs, 2)).ok();
        funding.redeem(randomUUID()).ok();
        shop.patch(pack, "draws", null).conflict("STOCK_IN_USE");
    }

    @Test
    void aCurrencyThatHasBeenUsedChangesOnlyWithRelabel() {
        shop.funding(shop.reward(5), 1).held().restore().ok();
        api.call("PUT", shop.project(), Api.json("name", "Album", "currency", "EUR"))
                .ok();
        api.call("PUT", shop.project(), Api.json("name", "Renamed", "currency", "EUR"))
                .ok();
        api.call("PUT", shop.project(), Api.json("name", "Album", "currency", "USD"))
                .conflict("STOCK_IN_USE");
        assertThat(api.call("PUT", shop.project() + "?relabel=true", Api.json("name", "Album", "currency", "USD"))
                        .ok()
                        .at("/currency"))
                .isEqualTo("USD");
    }

    @Test
    void aDeletedRewardLeavesItsAddOns() {
        UUID album = shop.reward(5);
        UUID box = shop.reward(5);
        UUID poster = shop.reward(5, "addOnTo", List.of(album, box));
        api.call("DELETE", Shop.path(album), null).expect(204);
        assertThat(shop.read(poster).each("/addOnTo", "")).containsExactly(box.toString());
        api.call("DELETE", Shop.path(box), null).conflict("STOCK_IN_USE");
    }
}
