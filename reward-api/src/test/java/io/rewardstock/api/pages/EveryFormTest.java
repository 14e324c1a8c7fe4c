package io.rewardstock.api.pages;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** In each form an operator types while a colleague saves, loses the answer, and presses again. What they typed is stored, once. */
@Slow
class EveryFormTest extends Pages {

    @TempDir
    Path folder;

    private UUID reward;

    @BeforeEach
    void stock() {
        describe("Tour").ok();
        reward = shop.reward(100, "price", 2_500, "options", List.of(json("name", "M")), "optionRequired", false);
    }

    @Test
    void aRewardsTerms() throws IOException {
        open("rewards/" + reward + "/settings");
        type("#terms [name=price]", "25.50", () -> shop.patch(reward, "price", 3_000, "description", "Theirs"));
        desktop.press("Save");
        desktop.sees(".conflict", "changed this to $30.00. You have $25.50");
        desktop.press("Keep mine");
        // The first try is refused for its old revision, so it is the answer to the second that is lost.
        desktop.run(
                "const real = fetch; window.fetch = (...call) => real(...call).then(answer => answer.ok && call[1]?.method === 'PATCH' && !window.lost ? Promise.reject(window.lost = new TypeError()) : answer)");
        desktop.press("Save");
        desktop.sees(".unanswered", "may have worked");
        desktop.picture("console-unanswered");
        tryAgain();
        assertThat(Stream.of("/price", "/description", "/revision").map(shop.read(reward)::at))
                .containsExactly("2550", "Theirs", "3");
    }

    @Test
    void anOptionAndANewOne() {
        open("rewards/" + reward + "/settings");
        type(".option [name=totalQuantity]", "1000", () -> shop.patch(reward, "price", 1));
        sendTwice(".option .primary");
        type(".new-option [name=name]", "Large", () -> shop.patch(reward, "price", 2));
        sendTwice(".new-option .primary");
        assertThat(shop.read(reward).each("/options", "totalQuantity")).containsExactly("1000", "");
    }

    @Test
    void aPoolANewOneAndANewReward() {
        UUID pool = shop.pool(100);
        open("projects/" + shop.projectId() + "/pools");
        type(
                ".pool [name=totalQuantity]",
                "1000",
                () -> site.with("Content-Type", "application/merge-patch+json")
                        .call("PATCH", "/internal/pools/" + pool, json("name", "Theirs")));
        sendTwice(".pool .primary");
        type("#new-pool [name=name]", "Sleeves", () -> shop.patch(reward, "price", 1));
        sendTwice("#new-pool .primary");
        assertThat(site.get("/internal/pools?projectId=" + shop.projectId()).each("/items", "totalQuantity"))
                .containsExactlyInAnyOrder("1000", "");

        open("projects/" + shop.projectId() + "/new-reward");
        desktop.type("[name=name]", "Box");
        type("[name=price]", "19.99", () -> describe("Renamed"));
        sendTwice("#new-reward .primary");
        assertThat(site.get("/internal/rewards?projectId=" + shop.projectId()).each("/items", "price"))
                .containsExactlyInAnyOrder("1", "1999");
    }

    @Test
    void aProjectItsEndingAndANewProject() {
        open("projects/" + shop.projectId() + "/settings");
        type("#project [name=name]", "Tour 2", () -> shop.patch(reward, "price", 1));
        sendTwice("#project .primary");
        sendTwice("#funding .primary", () -> desktop.type("dialog input", "Tour 2" + Keys.ENTER));
        sendTwice("#failing .danger", () -> desktop.type("dialog input", "Tour 2" + Keys.ENTER));
        assertThat(site.get(shop.project()).at("/ending/outcome")).isEqualTo("FAILED");

        open("");
        desktop.type("#new-project [name=name]", "Spring " + user);
        desktop.loseAnswers(1);
        desktop.click("#new-project .primary");
        desktop.press("Discard");
        desktop.type("#new-project [name=name]", "Autumn " + user);
        sendTwice("#new-project .primary");
        desktop.sees("h1", "Autumn");
        open("");
        desktop.type("#projects [name=name]", user.toString());
        desktop.sees("#projects tbody", "Autumn " + user + "\nKRW\nRunning\nSpring " + user);
    }

    @Test
    void aRoomItsPauseAndAPlan() throws IOException {
        shop.room(reward, 20, 60).ok();
        open("rewards/" + reward + "/room");
        type("[name=maxActive]", "200", () -> shop.room(reward, 20, 90));
        sendTwice("#room .primary");
        assertThat(shop.read(reward).at("/waitingRoom")).contains("\"maxActive\":200,\"graceSeconds\":90");
        sendTwice("#room .row button");
        assertThat(shop.read(reward).at("/waitingRoom/maxActive")).isEqualTo("0");

        open("rewards/" + reward + "/plan");
        desktop.upload(Files.writeString(folder.resolve("plan.csv"), "row,number\nA,1-2\n"));
        sendTwice("#plan .primary");
        assertThat(site.get(Shop.path(reward) + "/history").body()).containsOnlyOnce("seatPlanId");
    }

    @Test
    void aReservationsForms() {
        Funding order = shop.funding(reward, 1).held();
        open("reservations/" + order.id());
        desktop.setTime("[name=expiresAt]", clock.inSeconds(3 * 86_400).substring(0, 16));
        sendTwice("#deadline .primary");
        order.confirm().ok();
        desktop.sees(".title", "Paid");
        type("#change [name=quantity]", "12", () -> order.change(Funding.item(reward, 2)));
        desktop.press("See the new total");
        desktop.sees(".conflict", "× 2. You have 한정판 LP × 12");
        desktop.press("Keep mine");
        sendTwice("#change .primary", () -> desktop.press("Save"));
        type("#redeem [type=number]", "10", () -> order.redeem(randomUUID(), Funding.item(reward, 1)));
        sendTwice("#redeem .primary");
        desktop.type("#transfer [type=number]", "1");
        desktop.type("[name=toUserId]", user.toString());
        sendTwice("#transfer .primary", () -> desktop.press("Transfer"));
        desktop.sees("#reservation", user.toString());
        desktop.type("#restore [name=reason]", "Asked");
        sendTwice("#restore .danger", () -> desktop.press("Restore the stock"));

        assertThat(order.read().each("/history", "type"))
                .containsExactly(
                        "RESERVED",
                        "EXTENDED",
                        "CONFIRMED",
                        "CHANGED",
                        "CHANGED",
                        "REDEEMED",
                        "REDEEMED",
                        "TRANSFERRED");
        assertThat(shop.stock(reward)).isEqualTo("89/0/11");
    }

    private Answer describe(String name) {
        return site.call("PUT", shop.project(), json("name", name, "currency", "USD"));
    }

    private void open(String screen) {
        desktop.open(site.url("/console/#/" + screen));
    }

    /** Key by key. The colleague saves after the second key, and the page reads that before the third. */
    private void type(String field, String text, Supplier<Answer> colleague) {
        desktop.type(field, text.substring(0, 2));
        colleague.get().ok();
        desktop.driver()
                .executeAsyncScript(
                        "import('/assets/console/support/data.js').then(data => data.readAgain()).then(arguments[0])");
        desktop.key(text.substring(2).split("", -1));
        desktop.seesValue(field, text);
    }

    private void sendTwice(String button) {
        sendTwice(button, () -> {});
    }

    private void sendTwice(String button, Runnable agree) {
        desktop.loseAnswers(1);
        desktop.click(button);
        agree.run();
        desktop.sees(".unanswered", "may have worked");
        desktop.seesNo("form:has(.unanswered) :is(input, select, textarea):enabled");
        tryAgain();
    }

    private void tryAgain() {
        desktop.press("Try again");
        desktop.seesNo(".unanswered, [aria-busy=true]");
        desktop.seesNo(".notices .bad");
    }
}
