package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RewardsTest extends ShopTest {
    @Test
    void creatingWithAnIdCanBeRepeated() {
        Map<String, Object> body = shop.rewardBody(5, "rewardId", randomUUID(), "opensAt", "2027-01-10T20:00:00+09:00");

        Answer created = api.post("/internal/rewards", body).expect(201);

        assertThat(created.at("/opensAt")).isEqualTo("2027-01-10T11:00:00Z");
        assertThat(created.at("/holdSeconds")).isEqualTo("600");
        assertThat(api.post("/internal/rewards", body).ok().body())
                .isEqualTo(created.body())
                .isEqualTo(api.get(created.header("Location")).body());
        body.put("price", 1);
        api.post("/internal/rewards", body).conflict("REWARD_EXISTS");
    }

    @Test
    void aPatchSetsTheTotalAndCannotUndoSales() {
        UUID reward = shop.reward(5, "description", "Blue");
        shop.funding(reward, 3).held();

        shop.patch(reward, "totalQuantity", 2).conflict("STOCK_IN_USE");
        shop.patch(reward, "name", null).invalid("name");
        shop.patch(reward, "held", 0).invalid("held");
        assertThat(shop.patch(reward, "totalQuantity", 3).ok().at("/status")).isEqualTo("SOLD_OUT");
        assertThat(shop.read(reward).at("/description")).isEqualTo("Blue");
        assertThat(shop.patch(reward, "totalQuantity", null, "description", null)
                        .ok()
                        .at("/description"))
                .isEqualTo("null");
        assertThat(shop.stock(reward)).isEqualTo("null/3/0");
        api.call("PATCH", Shop.path(reward), json("name", "x")).refused(415, "INVALID_REQUEST");
    }

    @Test
    void optionsAreAddedEditedAndDeletedUnlessInUse() {
        UUID reward = shop.reward(9);
        String options = Shop.path(reward) + "/options";
        String option = api.post(options, json("name", "M")).ok().at("/options/0/optionId");
        Funding funding = shop.funding(reward, 2, "optionId", option).held();
        Api patching = api.with("Content-Type", "application/merge-patch+json");

        patching.call("PATCH", options + "/" + option, json("totalQuantity", 1)).conflict("STOCK_IN_USE");
        assertThat(patching.call("PATCH", options + "/" + option, json("totalQuantity", 4))
                        .ok()
                        .at("/available"))
                .isEqualTo("2");
        api.call("DELETE", options + "/" + option, null).conflict("STOCK_IN_USE");
        funding.restore().ok();
        assertThat(api.call("DELETE", options + "/" + option, null).ok().at("/options"))
                .isEqualTo("[]");
    }

    @Test
    void aDeletedRewardIsGoneAndItsReservationsStay() {
        UUID reward = shop.reward(1);
        Funding funding = shop.funding(reward, 1).held();
        api.call("DELETE", Shop.path(reward), null).conflict("STOCK_IN_USE");
        funding.restore().ok();

        api.call("DELETE", Shop.path(reward), null).expect(204);

        shop.read(reward).refused(404, "REWARD_NOT_FOUND");
        funding.again().reserve().refused(404, "REWARD_NOT_FOUND");
        assertThat(funding.status()).isEqualTo("RESTORED");
    }

    @Test
    void theListIsPagedOldestFirst() {
        List<String> ids = IntStream.range(0, 3)
                .mapToObj(total -> shop.reward(total).toString())
                .toList();
        String list = "/internal/rewards?limit=2&projectId=" + shop.projectId();

        Answer first = api.get(list).ok();
        Answer second = api.get(list + "&after=" + first.at("/next")).ok();

        assertThat(first.each("/items", "rewardId")).isEqualTo(ids.subList(0, 2));
        assertThat(second.each("/items", "rewardId")).isEqualTo(ids.subList(2, 3));
        assertThat(second.at("/next")).isEqualTo("null");
    }
}
