package io.rewardstock.api.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class BillingApiTest extends ShopTest {
    @Test
    void aCancelledNightRefundsThoseWhoPaidAndEveryPlaceAgrees() {
        UUID friday = shop.reward(9, "price", 9_000);
        UUID saturday = shop.reward(9, "price", 11_000);
        UUID parking = shop.reward(9, "price", 1_500, "addOnTo", List.of(saturday));
        Funding both =
                shop.funding(Funding.item(friday, 1), Funding.item(saturday, 1)).paid();
        Funding giver = shop.funding(saturday, 2).paid();
        Funding driver = shop.funding(Funding.item(saturday, 1), Funding.item(parking, 1))
                .paid();
        giver.transferPart(shop.funding(), Funding.item(saturday, 1)).ok();
        shop.funding(saturday, 1).held();
        shop.funding(saturday, 1).paid().restore().ok();
        shop.funding(saturday, 1, "itemAmount", 0).paid();
        shop.funding(saturday, 1).paid().redeem(randomUUID()).ok();
        Answer preview = api.get("/console/rewards/" + saturday + "/stake");
        assertThat(List.of(preview.at("/paid/amount"), preview.at("/skipped"))).containsExactly("45500", "1");

        shop.cancel(saturday).ok();
        shop.settled(Shop.path(saturday));
        String filter = "cancelledRewardId=" + saturday;
        assertThat(api.get("/internal/billing/totals?" + filter).at("/items/0/refunded"))
                .isEqualTo("{\"reservations\":3,\"amount\":45500}");
        assertThat(api.get("/console/refunds.csv?" + filter).body().lines().skip(1))
                .containsExactlyInAnyOrder(
                        both.id() + "," + both.user() + ",,11000,KRW",
                        giver.id() + "," + giver.user() + ",,22000,KRW",
                        driver.id() + "," + driver.user() + ",,12500,KRW");
        assertThat(shop.billing("&payerFundingId=" + giver.id()).each("/items", "amount"))
                .containsExactly("22000", "-11000", "-11000");
        assertThat(api.get("/internal/billing?payerUserId=" + giver.user()).each("/items", "cause"))
                .containsExactly("CONFIRMED", "REWARD_CANCELLED", "REWARD_CANCELLED");
        Answer summary = api.get(shop.project() + "/summary");
        assertThat(List.of(summary.at("/charged/amount"), summary.at("/refunded/amount"), summary.at("/sold/amount")))
                .containsExactly("76500", "56500", "20000");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEndingRefundsWhatWasNotUsedAndLaterTheRest(boolean ofReward) {
        UUID night = shop.reward(9, "price", 5_000);
        UUID poster = shop.reward(9, "price", 800, "addOnTo", List.of(night));
        shop.funding(night, 4)
                .paid()
                .redeem(randomUUID(), Funding.item(night, 1))
                .ok();
        shop.funding(Funding.item(night, 1), Funding.item(poster, 2))
                .paid()
                .redeem(randomUUID(), Funding.item(poster, 1))
                .ok();
        String path = ofReward ? Shop.path(night) : shop.project();
        List<String> seen = new ArrayList<>();

        for (Boolean refundRedeemed : Arrays.asList(null, true, null)) {
            seen.add(api.get(path.replace("internal", "console") + "/stake?refundRedeemed=" + (refundRedeemed != null))
                    .at("/paid/amount"));
            api.call(
                            "PUT",
                            path + "/ending",
                            Api.json("outcome", ofReward ? "CANCELLED" : "FAILED", "refundRedeemed", refundRedeemed))
                    .ok();
            Answer ended = shop.settled(path);
            seen.add(String.join(
                    " ",
                    ended.at("/ending/skipped"),
                    ended.at("/ending/refundRedeemed"),
                    api.get("/internal/billing/totals?settled=false&projectId=" + shop.projectId())
                            .at("/items/0/refunded/amount")));
        }

        assertThat(seen).containsExactly("20800", "2 false 20800", "5800", "2 true 26600", "0", "2 true 26600");
    }

    @Test
    void aSettledStepNamesItsPayerOnEveryRouteButThePage() {
        UUID floor = shop.reward(9, "price", 5_000);
        Funding giver = shop.funding(floor, 1).paid();
        Funding friend = giver.by(randomUUID());
        giver.transfer(friend.user()).ok();
        friend.change(Funding.item(floor, 1, "itemAmount", 7_000)).ok();
        String restore = "/internal/rewards/restore-stock/" + giver.id() + "?settled=";

        friend.asUser().post(restore + "true", null).invalid("payerFundingId");
        friend.asUser().post(restore + "perhaps", null).invalid("settled");
        api.bearing(shop.backerSession(friend.user()).at("/token"))
                .call(
                        "PUT",
                        "/api/reservations/" + giver.id() + "/items",
                        Api.json("items", giver.items(), "settled", true))
                .invalid("settled");
        friend.asUser()
                .call(
                        "PUT",
                        giver.path() + "/items",
                        Api.json(
                                "items",
                                List.of(Funding.item(floor, 1, "itemAmount", 6_000)),
                                "settled",
                                true,
                                "payerFundingId",
                                giver.id(),
                                "payerUserId",
                                giver.user()))
                .ok();
        assertThat(friend.read().each("/payments", "amount")).containsExactly("4000", "2000");
        api.post(
                        "/internal/reservations/batch",
                        Api.json(
                                "commands",
                                List.of(Api.json(
                                        "type",
                                        "RESTORE",
                                        "userId",
                                        friend.user(),
                                        "fundingId",
                                        giver.id(),
                                        "settled",
                                        true,
                                        "payerFundingId",
                                        giver.id(),
                                        "payerUserId",
                                        giver.user()))))
                .ok();

        assertThat(shop.billing("&settled=true").each("/items", "amount")).containsExactly("5000", "-1000", "-4000");
        assertThat(shop.billing("&settled=false").each("/items", "id"))
                .containsExactly(giver.id() + ":4:0", giver.id() + ":6:1");
    }

    @Test
    void stepsAndEventsHaveTheirStatusAndEntries() {
        UUID vase = shop.reward(9, "price", 4_000);
        Funding order = shop.funding(vase, 3);
        order.reserveAs("=1+1").ok();
        order.change(Funding.item(vase, 2)).ok();
        order.confirm().ok();
        order.change(Funding.item(vase, 2, "itemAmount", 7_000)).ok();
        Answer entries = shop.billing("");
        assertThat(entries.each("/items", "amount")).containsExactly("8000", "-1000");
        for (JsonNode steps : List.of(
                order.read().json().at("/history"),
                api.get("/internal/events?projectId=" + shop.projectId()).json().at("/items"))) {
            assertThat(steps.valueStream().map(step -> step.at("/status").asString()))
                    .containsExactly("PENDING", "PENDING", "CONFIRMED", "CONFIRMED");
            assertThat(steps.valueStream()
                            .flatMap(step -> step.at("/billing").valueStream())
                            .toList())
                    .isEqualTo(entries.json().at("/items").valueStream().toList());
        }
        assertThat(api.get("/internal/billing.csv?projectId=" + shop.projectId())
                        .body())
                .contains(",-1000,KRW,CHANGED,", ",'=1+1,");
    }

    @Test
    void aCursorMissesNoEntryAlsoWithinOneStep() {
        UUID night = shop.reward(99, "price", 10);
        Funding order = shop.funding(night, 1).paid();
        for (int units = 2; units <= 4; units++) {
            UUID next = randomUUID();
            order.transfer(next).ok();
            order = order.by(next);
            order.change(Funding.item(night, units)).ok();
        }
        order.restore().ok();
        List<String> all = shop.billing("").each("/items", "payerUserId");
        List<String> paged = new ArrayList<>();
        for (String after = ""; !after.equals("null"); ) {
            Answer page = api.get("/internal/billing?limit=1&projectId=" + shop.projectId() + "&after=" + after)
                    .ok();
            paged.addAll(page.each("/items", "payerUserId"));
            after = page.at("/next");
        }
        assertThat(paged).hasSize(8).isEqualTo(all);
        api.get("/internal/billing?after=7").invalid("after");
    }

    @Test
    void anImportKeepsItsTimesAndItsEntryGoesByThem() {
        UUID album = shop.reward(9, "closesAt", "2020-04-01T00:00:00Z");
        Funding order = shop.funding(album, 2, "itemAmount", 14_000);
        for (int sent = 0; sent < 2; sent++) {
            assertThat(shop.imports(order, "confirmedAt", "2020-04-02T10:30:00Z", "reference", "주문 7")
                            .at("/results/0/reservation/createdAt"))
                    .isEqualTo("2020-03-01T09:00:00Z");
        }
        order.change(Funding.item(album, 1)).ok();
        order.confirm(14_000).ok();
        assertThat(shop.billing("&from=2020-04-02T10:30:00Z&before=2020-05-01T00:00:00Z")
                        .each("/items", "cause"))
                .containsExactly("IMPORTED");
        assertThat(shop.billing("&from=2020-04-02T10:30:01Z").each("/items", "amount"))
                .containsExactly("-7000");
        assertThat(order.read().each("/history", "type")).containsExactly("IMPORTED", "CHANGED");
        assertThat(api.get("/internal/reservations?projectId=" + shop.projectId() + "&reference="
                                + URLEncoder.encode("주문 7", UTF_8))
                        .each("/items", "fundingId"))
                .containsExactly(order.id().toString());
        shop.imports(shop.funding(album, 1)).invalid("commands[0].items[0].itemAmount");
    }

    @Test
    void aBackerNeitherSendsNorSeesAReference() {
        UUID album = shop.reward(9);
        Funding order = shop.funding(album, 2);
        Funding gift = shop.funding();
        order.reserveAs("ORD-7").ok();
        order.confirm().ok();
        assertThat(order.transferPart(gift, Funding.item(album, 1)).at("/reference"))
                .isEqualTo("ORD-7");
        Api page = api.bearing(shop.backerSession(gift.user()).at("/token"));
        assertThat(page.get("/api/reservations").body())
                .contains(gift.id().toString())
                .doesNotContain("ORD-7");
        page.post("/api/reservations", Api.json("key", randomUUID(), "items", order.items(), "reference", "x"))
                .invalid("reference");
        page.post(
                        "/api/reservations",
                        Api.json("key", randomUUID(), "items", List.of(Funding.item(album, 1, "itemAmount", 0))))
                .invalid("items[0].itemAmount");
    }

    @Test
    void anOptionTakesThePlatformsIdOnce() {
        UUID option = randomUUID();
        UUID shirt = shop.reward(9, "options", List.of(Api.json("optionId", option, "name", "M")));
        assertThat(shop.option(shirt, 0)).isEqualTo(option.toString());
        api.post(Shop.path(shop.reward(9)) + "/options", Api.json("optionId", option, "name", "M"))
                .conflict("REWARD_EXISTS");
    }
}
