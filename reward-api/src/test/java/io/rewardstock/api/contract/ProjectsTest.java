package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ProjectsTest extends ShopTest {
    @Test
    void aFundedProjectCollectsAndThenFails() {
        UUID pool = shop.pool(20);
        UUID reward = shop.reward(null, "holdSeconds", null, "draws", Shop.draws(pool, 1));
        Funding charged = shop.funding(reward, 2).held();
        Funding declined = shop.funding(reward, 1).held();
        Funding mixed = shop.funding(item(reward, 1), item(new Shop(api).reward(1, "holdSeconds", null), 1))
                .held();
        shop.room(reward, 0, null).ok();
        Funding waiter = shop.funding(reward, 1).waiting();
        String payBy = clock.inSeconds(30);

        assertThat(shop.end(payBy).ok().at("/ending/payBy")).isEqualTo(payBy);
        assertThat(shop.settled().at("/ending/skipped")).isEqualTo("1");
        assertThat(List.of(
                        declined.read().at("/expiresAt"),
                        mixed.read().at("/expiresAt"),
                        waiter.read().at("/refusal/code")))
                .containsExactly(payBy, "null", "SALE_CLOSED");
        charged.confirm().ok();
        clock.advanceSeconds(30);
        assertThat(declined.becomes("EXPIRED").each("/history", "actor"))
                .containsExactly("service", "system", "system");

        shop.end(null).ok();
        shop.settled();
        assertThat(List.of(charged.status(), mixed.status(), shop.poolStock(pool)))
                .containsExactly("RESTORED", "PENDING", "20/0/0");
        api.post("/internal/rewards", shop.rewardBody(1)).conflict("PROJECT_ENDED");
    }

    @Test
    void theSummarySaysWhatToShipInTheProjectsCurrency() {
        api.get(shop.project()).refused(404, "PROJECT_NOT_FOUND");
        api.get(shop.project() + "/summary.csv").refused(404, "PROJECT_NOT_FOUND");
        UUID shirt =
                shop.reward(9, "name", "=Shirt", "price", 10, "options", List.of(json("name", "M"), json("name", "L")));
        UUID foreign = new Shop(api).reward(9);
        Funding twice = shop.funding(item(shirt, 2, "optionId", shop.option(shirt, 0)), item(foreign, 1))
                .held();
        twice.again().held();
        api.call("PUT", shop.project(), json("name", "Album", "currency", "USD"))
                .ok();
        shop.funding(shirt, 1, "optionId", shop.option(shirt, 0))
                .held()
                .confirm()
                .ok();
        shop.funding(shirt, 1, "optionId", shop.option(shirt, 1))
                .held()
                .restore()
                .ok();

        Answer summary = api.get(shop.project() + "/summary").ok();

        assertThat(summary.at("/held") + summary.at("/sold"))
                .isEqualTo("{\"backers\":1,\"amount\":40}{\"backers\":1,\"amount\":10}");
        assertThat(api.get(shop.project() + "/summary.csv").body().lines().skip(1))
                .containsExactly(shirt + ",'=Shirt," + shop.option(shirt, 0) + ",M,4,1,40,10,,0,USD");
        assertThat(api.get("/internal/reservations.csv?rewardId=" + shirt)
                        .body()
                        .lines()
                        .skip(1))
                .hasSize(4)
                .allMatch(row -> row.contains(shop.projectId() + ",USD,0,"));
    }

    @Test
    void editsHaveRevisionsAHistoryAndMergedMetadata() {
        UUID reward = shop.reward(5, "metadata", json("sku", "LP-1", "weight", "300"));
        Api patching = api.with("Content-Type", "application/merge-patch+json");
        String atFirst = Shop.path(reward) + "?expectedRevision=1";

        assertThat(patching.call("PATCH", atFirst, json("metadata", json("weight", null, "box", "yes")))
                        .ok()
                        .at("/metadata"))
                .isEqualTo("{\"box\":\"yes\",\"sku\":\"LP-1\"}");
        patching.call("PATCH", atFirst, json("price", 1)).conflict("REWARD_CHANGED");
        api.call("PUT", Shop.path(reward) + "/waiting-room?expectedRevision=1", json("maxActive", 1))
                .conflict("REWARD_CHANGED");
        shop.patch(reward, "metadata", json("x", 1)).invalid("metadata.x");
        shop.patch(reward, "metadata", json("x".repeat(41), "y")).refused(400, "INVALID_REQUEST");
        shop.patch(reward, "closesAt", "2030-01-01T09:00:00+09:00").ok();

        Answer first = api.get(Shop.path(reward) + "/history?limit=1").ok();
        assertThat(api.get(Shop.path(reward) + "/history?after=" + first.at("/next"))
                        .at("/items"))
                .isEqualTo(
                        "[{\"at\":\"" + clock.instant()
                                + "\",\"actor\":\"service\",\"revision\":3,\"changes\":[{\"field\":\"closesAt\",\"from\":null,\"to\":\"2030-01-01T00:00:00Z\"}]}]");
    }

    @Test
    void staffMakeExceptionsAndAPageCannot() {
        UUID hall = shop.hall("A", 3, "purchaseLimitPerPerson", 1);
        Funding guest = shop.funding(Funding.seats(hall, "A-1", "A-2"));
        Api staff = api.with("X-User-Id", guest.user());
        Object body = json("fundingId", guest.id(), "items", guest.items(), "bypass", List.of("PURCHASE_LIMIT"));
        Api page = api.bearing(shop.backerSession(randomUUID()).at("/token"));
        Answer held = page.post(
                        "/api/reservations",
                        json("key", randomUUID(), "items", List.of(item(hall, 1, "seats", List.of("A-3")))))
                .ok();

        page.call(
                        "PUT",
                        "/api/reservations/" + held.at("/fundingId") + "/items",
                        json("items", guest.items(), "bypass", List.of("PURCHASE_LIMIT")))
                .invalid("bypass");
        staff.post("/internal/rewards/join-waiting-room", body).invalid("bypass");
        staff.post("/internal/rewards/reserve-stock", body).ok();
        assertThat(staff.post(guest.path() + "/extend", json("expiresAt", clock.inSeconds(9_000)))
                        .ok()
                        .at("/expiresAt"))
                .isEqualTo(clock.inSeconds(9_000));
        staff.post("/internal/rewards/restore-stock/" + guest.id() + "?reason=%ED%99%98%EB%B6%88", null)
                .ok();

        assertThat(guest.read().at("/history/2/reason")).isEqualTo("환불");
        assertThat(api.get("/internal/reservations/" + held.at("/fundingId")).at("/history/0/actor"))
                .isEqualTo("backer");
    }

    @Test
    void reservationsAndEventsAreFoundByProjectTimeAndSeat() {
        UUID hall = shop.hall("A", 3);
        UUID foreign = new Shop(api).reward(9);
        List<Funding> all = new ArrayList<>();
        for (String seat : List.of("A-1", "A-2", "A-3")) {
            clock.advanceSeconds(1);
            all.add(shop.funding(Funding.seats(hall, seat)).held());
            shop.funding(foreign, 1).held();
        }
        List<String> ids = all.stream().map(each -> each.id().toString()).toList();
        String list = "/internal/reservations?projectId=" + shop.projectId();
        Answer newest = api.get(list + "&order=newest&limit=2").ok();

        assertThat(newest.each("/items", "fundingId")).containsExactly(ids.get(2), ids.get(1));
        assertThat(api.get(list + "&order=newest&after=" + newest.at("/next")).each("/items", "fundingId"))
                .containsExactly(ids.get(0));
        assertThat(api.get(list + "&createdFrom=" + clock.inSeconds(-1) + "&createdBefore=" + clock.inSeconds(0))
                        .each("/items", "fundingId"))
                .containsExactly(ids.get(1));
        assertThat(api.get(list + "&seat=A-3&rewardId=" + hall).each("/items", "fundingId"))
                .containsExactly(ids.get(2));
        assertThat(api.get("/internal/reservations.csv?seat=A-3&rewardId=" + hall)
                        .body()
                        .lines())
                .hasSize(2);
        api.get(list + "&seat=A-3").invalid("seat");
        api.get(list + "&createdFrom=yesterday").invalid("createdFrom");

        all.get(0).change(item(foreign, 1)).ok();
        await().untilAsserted(() -> assertThat(new FeedReader(api, "&projectId=" + shop.projectId()).readOn())
                .extracting(event -> event.path("type").asString())
                .containsExactly("RESERVED", "RESERVED", "RESERVED", "CHANGED"));
    }

    @Test
    void aCartCannotAddTwoCurrencies() {
        UUID won = new Shop(api).hall("A", 2);
        UUID dollars = shop.hall("A", 2);
        shop.funding(Funding.seats(won, "A-1"), Funding.seats(dollars, "A-1")).held();
        api.call("PUT", shop.project(), Api.json("name", "Album", "currency", "USD"))
                .ok();

        shop.funding(Funding.seats(won, "A-1"), Funding.seats(dollars, "A-2"))
                .reserve()
                .invalid("items");
    }

    @Test
    void aRenameKeepsTheCurrency() {
        api.call("PUT", shop.project(), Api.json("name", "Album", "currency", "USD"))
                .ok();

        assertThat(api.call("PUT", shop.project(), Api.json("name", "Second album"))
                        .ok()
                        .at("/currency"))
                .isEqualTo("USD");
    }

    @Test
    void aStaleFormOverwritesNeitherAPoolNorAProject() {
        String pool = "/internal/pools/" + shop.pool(10) + "?expectedRevision=1";
        String project = shop.project() + "?expectedRevision=1";
        Api merging = api.with("Content-Type", "application/merge-patch+json");

        assertThat(merging.call("PATCH", pool, Api.json("totalQuantity", 20))
                        .ok()
                        .at("/revision"))
                .isEqualTo("2");
        merging.call("PATCH", pool, Api.json("totalQuantity", 5)).conflict("REWARD_CHANGED");
        assertThat(api.call("PUT", project, Api.json("name", "Album")).ok().at("/revision"))
                .isEqualTo("2");
        api.call("PUT", project, Api.json("name", "Single")).conflict("REWARD_CHANGED");
    }
}
