package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What erasure, deletion and damage do to billing entries. */
class BillingDataTest {
    private static TestDatabase database;
    private static SpareNode node;
    private final Api api = node.api().bearing("secret");
    private final Shop shop = new Shop(api);
    private final Shop neighbour = new Shop(api);

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.take(SpareNode.GUARDED);
        database = node.database();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void erasureReachesThePayerAndTheReferenceThroughAChainOfGifts() {
        UUID night = shop.reward(9);
        Funding buyer = shop.funding(night, 3);
        Funding friend = shop.funding();
        Funding third = shop.funding();
        buyer.reserveAs("Buyer's name").ok();
        buyer.confirm().ok();
        buyer.transferPart(friend, Funding.item(night, 2)).ok();
        friend.transferPart(third, Funding.item(night, 1)).ok();
        third.change(Funding.item(night, 1, "itemAmount", 5)).ok();

        assertThat(api.call("DELETE", "/internal/users/" + buyer.user(), null).at("/remaining"))
                .isEqualTo("0");
        third.restore().ok();
        assertThat(database.dump("%")).doesNotContain(buyer.user().toString(), "Buyer's name");
        assertThat(shop.billing("").each("/items", "payerUserId"))
                .hasSize(3)
                .containsOnly(buyer.read().at("/userId"));
        shop.audit();
    }

    @Test
    void deletingAProjectTakesItsOwnEntriesAndLeavesTheOthers() {
        UUID own = shop.reward(9);
        UUID theirs = neighbour.reward(9, "price", 7);
        Funding goes = shop.funding(Funding.item(own, 1), Funding.item(theirs, 1));
        goes.reserveAs("Kept name").ok();
        goes.confirm().ok();
        goes.restore().ok();
        Funding stays =
                shop.funding(Funding.item(own, 1), Funding.item(theirs, 2)).paid();
        stays.change(Funding.item(theirs, 1)).ok();
        String before = neighbour.billing("").body();

        shop.patch(own, "closesAt", "2020-01-01T00:00:00Z").ok();
        shop.delete().expect(202);
        assertThat(api.get("/internal/billing?projectId=" + shop.projectId()).at("/items"))
                .isEqualTo("[]");
        await().until(() -> database.sql()
                .queryForObject("select purged from project where id = ?", Boolean.class, shop.projectId()));
        assertThat(neighbour.billing("").body()).isEqualTo(before);
        assertThat(api.get("/internal/billing?payerFundingId=" + goes.id()).each("/items", "amount"))
                .containsExactly("7", "-7");
        assertThat(stays.read().each("/history/2/billing", "id")).containsExactly(stays.id() + ":3:1");
        assertThat(database.dump("billing_entry") + database.dump("event_row"))
                .doesNotContain(shop.projectId().toString());

        api.call("DELETE", "/internal/users/" + goes.user(), null).ok();
        assertThat(database.dump("%")).doesNotContain(goes.user().toString(), "Kept name");
        neighbour.audit();
    }

    @Test
    void theListGoesOnPastBatchesThatWentWithAnotherProject() {
        UUID own = shop.reward(null);
        UUID theirs = neighbour.reward(null, "price", 7);
        for (int cart = 0; cart < 12; cart++) {
            shop.funding(Funding.item(own, 1), Funding.item(theirs, 1))
                    .held()
                    .restore()
                    .ok();
        }
        neighbour.funding(theirs, 1).paid();
        shop.patch(own, "closesAt", "2020-01-01T00:00:00Z").ok();
        shop.delete().expect(202);
        await().until(() -> database.sql()
                .queryForObject("select purged from project where id = ?", Boolean.class, shop.projectId()));

        assertThat(api.get("/internal/billing?limit=5&projectId=" + neighbour.projectId())
                        .each("/items", "amount"))
                .containsExactly("7");
    }

    @Test
    void aBoundKeySeesOnlyItsOwnProjectsEntries() {
        UUID own = shop.reward(9, "price", 5);
        Funding order = shop.funding(neighbour.reward(9), 1).paid();
        order.change(Funding.item(own, 1)).ok();
        shop.billing("");
        Api bound = node.api()
                .bearing(api.post(
                                "/internal/keys",
                                Api.json(
                                        "name",
                                        "creator",
                                        "scopes",
                                        List.of("read"),
                                        "projectIds",
                                        List.of(shop.projectId())))
                        .at("/token"));
        for (String path : List.of(
                order.path(),
                "/internal/events",
                "/internal/billing",
                "/internal/billing.csv",
                "/internal/billing?payerUserId=" + order.user())) {
            assertThat(bound.get(path).ok().body())
                    .as(path)
                    .contains(shop.projectId().toString())
                    .doesNotContain(neighbour.projectId().toString());
        }
    }

    @Test
    void theAuditFindsAnEntryThatIsWrong() {
        Funding order = shop.funding(shop.reward(9, "price", 5), 1).paid();
        order.restore().ok();
        database.sql().update("update billing_entry set amount = -6 where amount = -5 and funding_id = ?", order.id());
        assertThat(api.get("/internal/audit?projectId=" + shop.projectId()).each("/discrepancies", "stored"))
                .containsExactly("-1", "1");
    }
}
