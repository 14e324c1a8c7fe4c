package io.rewardstock.api.input;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Nothing that a request says is ignored. */
class StrictRequestsTest extends ShopTest {
    @Test
    void aRouteThatTakesNoBodyRefusesOneAndDoesNothing() {
        UUID reward = shop.reward(5);
        Funding funding = shop.funding(reward, 3).held();
        String restore = "/internal/rewards/restore-stock/" + funding.id();
        funding.asUser().post(restore, Api.json("items", funding.items())).invalid("body");
        funding.asUser()
                .post("/internal/rewards/confirm-reservations/" + funding.id(), "{\"expectedAmount\": 1}")
                .invalid("body");
        api.call("DELETE", Shop.path(shop.reward(1)), "{\"dryRun\": true}").invalid("body");
        api.call("GET", "/internal/rewards", "{\"limit\": 1}").invalid("body");
        assertThat(shop.stock(reward)).isEqualTo("2/3/0");

        for (String nothing : List.of("", "{}", " { }\n")) {
            funding.asUser().post(restore, nothing).ok();
        }
    }

    @Test
    void parametersComeFromNeitherAFormNorAHeader() {
        Funding funding = shop.funding(shop.reward(5), 1).held();
        funding.asUser()
                .with("Content-Type", "application/x-www-form-urlencoded")
                .post("/internal/rewards/restore-stock/" + funding.id(), "reason=form")
                .invalid("body");

        assertThat(api.with("status", "RESTORED")
                        .get("/internal/reservations?projectId=" + shop.projectId())
                        .each("/items", "status"))
                .containsExactly("PENDING");
    }

    @Test
    void aParameterWithNoValueIsRefused() {
        UUID reward = shop.reward(5);
        Funding funding = shop.funding(reward, 1).held();
        for (String query : List.of("dryRun", "dryRun=", "dryRun=%20")) {
            funding.asUser()
                    .call(
                            "PUT",
                            funding.path() + "/items?" + query,
                            Api.json("items", List.of(Funding.item(reward, 3))))
                    .invalid("dryRun");
        }
        api.get("/internal/reservations?projectId=").invalid("projectId");
        api.get("/internal/reservations?status=,").refused(400, "INVALID_REQUEST");
        api.get("/internal/rewards?projectId=,").refused(400, "INVALID_REQUEST");
        api.get("/console/reservations.csv?userId=").invalid("userId");
        assertThat(shop.stock(reward)).isEqualTo("4/1/0");

        api.get("/internal/rewards?after=").ok();
        funding.asUser()
                .post("/internal/rewards/restore-stock/" + funding.id() + "?reason=", null)
                .ok();
    }

    @Test
    void aRepeatedParameterIsRefused() {
        Funding funding = shop.funding(shop.reward(5), 1).held();
        funding.asUser()
                .post("/internal/rewards/restore-stock/" + funding.id() + "?reason=a&reason=b", null)
                .invalid("reason");
        api.get("/internal/reservations?projectId=" + shop.projectId() + "&projectId=" + randomUUID())
                .invalid("projectId");
        api.get("/internal/rewards?limit=1&limit=2").invalid("limit");
    }

    @Test
    void theListOfRewardsTakesUpTo100Projects() {
        Shop other = new Shop(api);
        List<String> both = List.of(shop.reward(1).toString(), other.reward(1).toString());
        assertThat(api.get("/internal/rewards?projectId=" + shop.projectId() + "&projectId=" + other.projectId())
                        .each("/items", "rewardId"))
                .isEqualTo(both);
        api.get("/internal/rewards?" + ("projectId=" + shop.projectId() + "&").repeat(101))
                .invalid("projectId");
    }
}
