package io.rewardstock.api.pages;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.WebhookServer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@Slow
class ConsoleTest extends Pages {
    @Test
    void aCampaignRunsFromItsNameToItsEnding() throws IOException {
        String name = "<b>Album " + randomUUID().toString().substring(0, 4);
        desktop.open(site.url("/console"));
        desktop.type("#new-project [name=name]", name);
        desktop.choose("[name=currency]", "USD");
        desktop.picture("console-projects");
        desktop.press("Create");
        desktop.sees("h1", name);
        Shop album =
                new Shop(site, UUID.fromString(desktop.driver().getCurrentUrl().replaceFirst(".*/", "")));
        desktop.press("Pools");
        desktop.type("#new-pool [name=name]", "Pressing");
        desktop.type("#new-pool [name=totalQuantity]", "500" + Keys.ENTER);
        desktop.sees(".pool", "0 held");
        desktop.picture("console-pools");
        desktop.driver().navigate().back();
        desktop.press("New reward");
        desktop.type("[name=name]", "Box set");
        desktop.type("[name=price]", "19.99");
        desktop.type(".draws input", "2");
        desktop.press("Create");
        desktop.type("#terms .draws input", "2");
        desktop.seesNo("#terms .badge");
        desktop.type("#terms [name=description]", "In cloth");
        desktop.press("Save");
        desktop.sees(".notices", "Saved");
        desktop.picture("console-settings");

        List<String> rewards =
                site.get("/internal/rewards?projectId=" + album.projectId()).each("/items", "rewardId");
        assertThat(rewards).hasSize(1);
        UUID box = UUID.fromString(rewards.get(0));
        album.reward(300, "name", "Poster", "price", 800, "addOnTo", List.of(box));
        for (int i = 0; i < 12; i++) {
            clock.advanceSeconds(10 + 2L * i);
            Funding funding = album.funding(box, 1 + i % 2).held();
            if (i % 3 > 0) {
                funding.confirm().ok();
            }
        }
        desktop.press(name);
        desktop.sees("#paid", "$239.88");
        desktop.sees("main", "Box set × 2");
        desktop.sees(".legend", "Held $119.94");
        desktop.sees("#pledged", "$119.94");
        desktop.sees(".scale", "$400.00\n$300.00");
        desktop.picture("console-overview");
        assertThat(desktop.download("#to-ship a")).contains("Box set,,,6,12,119.94,239.88,,0,USD");
        phone.open(desktop.driver().getCurrentUrl());
        phone.sees("#payers", "8");
        phone.picture("console-overview-phone");

        desktop.press("Settings and ending");
        desktop.press("End as failed");
        desktop.sees("dialog", "Held reservations: 4.");
        desktop.sees("dialog", "refund $239.88 in all, add-ons included. Reservations that lose paid units: 8");
        desktop.type("dialog input", "Album" + Keys.ENTER);
        desktop.picture("console-ending");
        assertThat(site.get(album.project()).at("/ending")).isEqualTo("null");
        desktop.type("dialog input", name + Keys.ENTER);
        desktop.sees("#ending", "Every reservation has been dealt with");
        desktop.press("Run the audit");
        desktop.sees("#audit", "The audit is clean");
        desktop.picture("console-ended");
        desktop.press("Overview");
        desktop.sees("#refunds", "Refunds: 8, one for each payment, and $239.88");
        desktop.seesNo("#paid");
        desktop.picture("console-refunds");
        assertThat(desktop.download("#refunds [download]").lines()).hasSize(1 + 8);
        desktop.sees("#refunds tr:nth-child(8)", "$");
        desktop.seesNo("#refunds tr:nth-child(9)");
    }

    @Test
    void twoOperatorsLoseNeitherTheirOwnTypingNorEachOthers() throws IOException {
        UUID reward = shop.reward(10, "options", List.of(json("name", "M")));
        List.of(desktop, phone)
                .forEach(operator -> operator.open(site.url("/console/#/rewards/" + reward + "/settings")));
        desktop.type("#terms [name=totalQuantity]", "25");
        desktop.type("#terms [name=name]", "Renamed");
        desktop.type(".new-option [name=name]", "m" + Keys.ENTER);
        desktop.sees(".notices", "Name: another option has it already");
        desktop.type(".new-option [name=name]", "L" + Keys.ENTER);
        desktop.sees(".option h3", "L");
        phone.type("#terms [name=totalQuantity]", "40");
        phone.type("#terms [name=price]", "500" + Keys.ENTER);
        phone.sees(".notices", "저장했습니다");

        desktop.driver().navigate().refresh();
        desktop.press("Save");
        desktop.sees(".notices", "Not saved");
        desktop.sees(".conflict", "changed this to 40. You have 25");
        desktop.seesFocusOn(".conflict button");
        desktop.picture("console-conflict");
        assertThat(shop.read(reward).at("/totalQuantity")).isEqualTo("40");
        desktop.press("Keep mine");
        desktop.setTime("[name=closesAt]", "2020-01-10T20:00");
        desktop.sees("#terms", "in the past");
        desktop.press("Save");
        desktop.press("Close the sale");
        desktop.sees(".notices", "Saved");

        assertThat(Stream.of("/name", "/totalQuantity", "/price", "/closesAt").map(shop.read(reward)::at))
                .containsExactly("Renamed", "25", "500", "2020-01-10T11:00:00Z");
        desktop.press("History");
        desktop.sees("#history", "Price: ₩30,000 → ₩500");
        desktop.picture("console-history");
    }

    @Test
    void aRoomResumesAtItsOwnLimitWhoeverPausedIt() throws IOException {
        UUID reward = shop.reward(10, "holdSeconds", null);
        desktop.open(site.url("/console/#/rewards/" + reward));
        desktop.press("Waiting room");
        desktop.sees("#room", "never expire");
        desktop.type("[name=maxActive]", "1" + Keys.ENTER);
        desktop.sees("#room", "0 waiting");
        desktop.type("[name=graceSeconds]", "45");
        phone.open(site.url("/console/#/rewards/" + reward + "/room"));
        phone.sees("#room", "대기 0팀");
        phone.picture("console-room-phone");
        phone.press("일시 정지");
        phone.sees("#room", "일시 정지됨");

        desktop.driver().navigate().refresh();
        desktop.seesValue("[name=maxActive]", "1");
        desktop.press("Resume");

        await().untilAsserted(() ->
                assertThat(shop.read(reward).at("/waitingRoom")).contains("\"maxActive\":1,\"graceSeconds\":45"));
    }

    @Test
    void aReservationIsFoundByItsShortIdGivenTimeAndRestoredWithAReason() throws IOException {
        shop.api()
                .call("PUT", shop.project(), json("name", "Tour", "currency", "USD"))
                .ok();
        UUID reward = shop.reward(99, "price", 1_999);
        Funding oldest = shop.funding(reward, 1).held();
        clock.advanceSeconds(1);
        IntStream.range(0, 25)
                .forEach(i -> shop.funding(reward, 2).held().confirm().ok());
        desktop.open(site.url("/console/#/reservations?projectId=" + shop.projectId()));
        desktop.sees("#found", "$39.98");
        desktop.picture("console-reservations");
        desktop.press("Older");
        desktop.sees("#found", "$19.99");
        desktop.choose("[name=status]", "Held");
        assertThat(desktop.download("#filter [download]").lines())
                .hasSize(2)
                .last()
                .asString()
                .contains(",19.99,", ",USD,0,");

        desktop.type("[name=id]", oldest.user().toString().substring(0, 8) + Keys.ENTER);
        desktop.seesNo("#filter");
        desktop.press(oldest.id().toString().substring(0, 8));
        desktop.setTime("[name=expiresAt]", clock.inSeconds(3 * 86_400).substring(0, 16));
        desktop.press("Set the deadline");
        desktop.sees("#history", "Given a new deadline");
        desktop.type("#restore [name=reason]", "Asked by mail" + Keys.ENTER);
        desktop.sees("dialog", "refunds whatever was paid");
        desktop.press("Restore the stock");
        desktop.sees("#history", "Asked by mail");
        desktop.picture("console-reservation");
        assertThat(oldest.status()).isEqualTo("RESTORED");
    }

    @Test
    void aSessionThatExpiresLosesNothingAndTheAddressSurvivesSigningIn() throws Exception {
        try (WebhookServer hook = new WebhookServer();
                Node node = new Node(
                        Cluster.shared().database(),
                        clock,
                        Stream.concat(
                                        hook.settings("console").stream(),
                                        Stream.of(
                                                "--reward.keys.box-office.token=secret",
                                                "--reward.keys.box-office.scopes=manage",
                                                "--spring.kafka.bootstrap-servers=127.0.0.1"))
                                .toArray(String[]::new))) {
            hook.behave(WebhookServer.Manner.FAIL);
            UUID reward = shop.reward(10);
            shop.funding(reward, 1).held();
            desktop.open(node.api().url("/console/#/rewards/" + reward + "/settings"));
            desktop.type("[name=token]", "wrong" + Keys.ENTER);
            desktop.sees(".note", "neither the service token nor a key");
            desktop.picture("console-sign-in");
            desktop.type("[name=token]", "secret" + Keys.ENTER);
            desktop.type("#terms [name=name]", "Typed before it expired");

            clock.advance(Duration.ofHours(12));
            desktop.sees("#ended", "session has ended");
            desktop.press("Save");
            desktop.sees("dialog", "Nothing that you typed is lost");
            desktop.picture("console-expired");
            desktop.type("dialog [name=token]", "secret" + Keys.ENTER);
            desktop.sees("h1", "Typed before it expired");
            desktop.press("History");
            desktop.sees("#history", "Key box-office");

            desktop.press("Webhooks and Kafka");
            desktop.sees("table", "It answered 500");
            desktop.sees("main", "Messages are waiting");
            desktop.picture("console-platform");
            String cookie =
                    desktop.driver().manage().getCookieNamed("reward_console").getValue();
            desktop.press("Sign out");
            desktop.sees("label", "Service token");
            node.api()
                    .with("Cookie", "reward_console=" + cookie)
                    .get("/internal/rewards")
                    .expect(401);
        }
    }
}
