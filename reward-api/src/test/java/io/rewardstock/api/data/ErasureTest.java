package io.rewardstock.api.data;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ErasureTest {
    private static TestDatabase database;
    private static SpareNode node;

    private final Shop shop = new Shop(node.api());
    private final UUID person = randomUUID();

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.take();
        database = node.database();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void aDumpOfTheWholeDatabaseHasNeitherTheIdNorTheReasons() {
        UUID hall = shop.hall("A", 9, "purchaseLimitPerPerson", 6);
        UUID shirt = shop.reward(9, "draws", Shop.draws(shop.pool(9, "purchaseLimitPerPerson", 1), 1));
        Funding tickets = shop.funding(hall, 3).by(person);
        Funding friend = shop.funding();
        tickets.asUser()
                .post(
                        "/internal/rewards/reserve-stock",
                        json("fundingId", tickets.id(), "items", tickets.items(), "reason", "hush guest"))
                .ok();
        tickets.confirm().ok();
        tickets.asUser()
                .post(
                        tickets.path() + "/transfer",
                        json(
                                "toUserId",
                                friend.user(),
                                "newFundingId",
                                friend.id(),
                                "items",
                                List.of(item(hall, 1)),
                                "reason",
                                "hush gift"))
                .ok();
        tickets.asUser()
                .post(
                        tickets.path() + "/redemptions",
                        json("redemptionId", randomUUID(), "items", List.of(item(hall, 1)), "reason", "hush door"))
                .ok();
        Funding giver = shop.funding(hall, 2).paid();
        giver.asUser()
                .post(
                        giver.path() + "/transfer",
                        json(
                                "toUserId",
                                person,
                                "newFundingId",
                                randomUUID(),
                                "items",
                                List.of(item(hall, 1)),
                                "reason",
                                "hush present"))
                .ok();
        Funding passedOn = shop.funding(hall, 1).paid();
        passedOn.transfer(person).ok();
        passedOn.by(person).transfer(friend.user()).ok();
        shop.funding(shop.reward(1), 1).by(person).held().change(item(shirt, 1)).ok();
        Funding closed = shop.funding().by(person);
        closed.asUser()
                .post("/internal/rewards/restore-stock/" + closed.id() + "?reason=hush", null)
                .ok();
        UUID roomed = shop.reward(1);
        shop.room(roomed, 0, null).ok();
        shop.funding(roomed, 1).by(person).waiting().restore().ok();

        String before = database.dump("res%");
        erase(person).conflict("STOCK_IN_USE");
        assertThat(database.dump("res%")).isEqualTo(before);
        Funding held = new Funding(
                node.api(),
                UUID.fromString(node.api()
                        .get("/internal/reservations?status=PENDING&userId=" + person)
                        .at("/items/0/fundingId")),
                person,
                List.of());
        held.confirm().ok();
        String summary = node.api().get(shop.project() + "/summary").body();
        assertThat(database.dump("%")).contains(person.toString(), "hush");

        assertThat(erase(person).ok().body()).isEqualTo("{\"erased\":7,\"remaining\":0}");

        assertThat(database.dump("%").lines())
                .noneMatch(row -> row.contains(person.toString()) || row.contains("hush"));
        assertThat(node.api().get(shop.project() + "/summary").body()).isEqualTo(summary);
        String alias = tickets.read().at("/userId");
        assertThat(List.of(
                        held.read().at("/history/0/userId"),
                        friend.read().at("/history/0/fromUserId"),
                        passedOn.read().at("/history/3/fromUserId")))
                .containsOnly(alias);
        tickets.restore().refused(403, "FORBIDDEN");
        shop.funding(shirt, 1).by(person).held();
        shop.audit();
    }

    @Test
    void theReasonOfARefundToThemGoesAfterTheyGaveTheOrderAway() {
        Funding gift = shop.funding(shop.reward(1), 1).by(person).paid();
        UUID friend = randomUUID();
        gift.transfer(friend).ok();
        gift.by(friend)
                .asUser()
                .post("/internal/rewards/restore-stock/" + gift.id() + "?reason=12-Elm-Street", null)
                .ok();

        erase(person).ok();

        assertThat(database.dump("%")).doesNotContain("12-Elm-Street");
    }

    @Test
    void aLongHistoryGoesAPageACallUnderOneId() {
        UUID reward = shop.reward(null, "holdSeconds", 1);
        node.api()
                .post(
                        "/internal/reservations/batch",
                        json(
                                "commands",
                                Stream.generate(() -> json(
                                                "type",
                                                "RESERVE",
                                                "userId",
                                                person,
                                                "fundingId",
                                                randomUUID(),
                                                "items",
                                                List.of(item(reward, 1))))
                                        .limit(250)
                                        .toList()))
                .ok();
        node.clock().advanceSeconds(1);
        await().until(() -> shop.read(reward).at("/held").equals("0"));

        assertThat(Stream.generate(() -> erase(person).ok().body()).limit(3))
                .containsExactly(
                        "{\"erased\":200,\"remaining\":50}",
                        "{\"erased\":50,\"remaining\":0}",
                        "{\"erased\":0,\"remaining\":0}");
        assertThat(Set.copyOf(node.api()
                        .get("/internal/reservations?limit=1000&rewardId=" + reward)
                        .each("/items", "userId")))
                .hasSize(1);
        assertThat(database.dump("%")).doesNotContain(person.toString());
        erase(new UUID(0, 0)).invalid("userId");
    }

    private static Answer erase(UUID user) {
        return node.api().call("DELETE", "/internal/users/" + user, null);
    }
}
