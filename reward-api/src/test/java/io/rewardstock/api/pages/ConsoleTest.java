package io.rewardstock.api.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class ConsoleTest {
    private static final String TOKEN = "console-token";

    @Test
    void anOperatorRunsASale(@TempDir Path folder) throws Exception {
        TestDatabase database = Servers.newDatabase();
        try (Browser browser = new Browser("en-US", 1280, 860);
                Node node = new Node(
                        database,
                        Clock.systemUTC(),
                        "--reward.service-token=" + TOKEN,
                        "--reward.pages.currency=USD")) {
            Shop shop = new Shop(node.api().bearing(TOKEN));
            signIn(browser, node);
            UUID reward = createAndEdit(browser, shop);
            uploadPlan(browser, folder);
            runRoom(browser, shop, reward);
            findAndRestore(browser, shop, reward);

            browser.press("Run the audit");
            browser.sees(".notices", "The audit is clean");
            database.sql().update("update reward set held = held + 1");
            browser.press("Run the audit");
            browser.sees("#discrepancies", "held");
            browser.picture("console-audit");
            assertThat(
                            browser.driver()
                                    .executeAsyncScript(
                                            "fetch(document.querySelector('a[download]').href).then(r => r.text()).then(arguments[0])"))
                    .asString()
                    .contains("<script>Gala");

            try (Browser phone = new Browser("ko-KR", 390, 1100)) {
                phone.open(node.api().url("/console/"));
                phone.type("[name=token]", TOKEN + Keys.ENTER);
                phone.sees(".tabs", "판매 현황");
                phone.picture("console-phone");
            }
            browser.press("Sign out");
            browser.sees("label", "Service token");
        }
    }

    private static void signIn(Browser browser, Node node) throws IOException {
        browser.open(node.api().url("/console"));
        browser.type("[name=token]", "wrong" + Keys.ENTER);
        browser.sees(".note", "not the service token");
        browser.picture("console-sign-in");
        browser.type("[name=token]", TOKEN + Keys.ENTER);
    }

    private static UUID createAndEdit(Browser browser, Shop shop) throws IOException {
        browser.type("[name=projectId]", shop.projectId().toString());
        browser.type("[name=name]", "<script>Gala");
        browser.type("[name=price]", "19.99");
        browser.type("[name=totalQuantity]", "10");
        browser.driver().executeScript("document.querySelector('[name=opensAt]').value = '2020-01-10T20:00'");
        browser.picture("console-new");
        browser.press("Create");
        browser.sees("h1", "<script>Gala");
        UUID reward = UUID.fromString(shop.api().get("/internal/rewards").at("/items/0/rewardId"));
        shop.patch(reward, "description", "Set elsewhere").ok();
        browser.type("#terms [name=totalQuantity]", "25" + Keys.ENTER);
        browser.sees(".list", "0 sold of 25");
        assertThat(Stream.of("/price", "/opensAt", "/description").map(shop.read(reward)::at))
                .containsExactly("1999", "2020-01-10T11:00:00Z", "Set elsewhere");

        browser.type(".new-option [name=name]", "XXL" + Keys.ENTER);
        browser.type(".option [name=additionalPrice]", "2.5" + Keys.ENTER);
        await().until(() -> shop.read(reward).at("/options/0/additionalPrice").equals("250"));
        browser.sees(".notices", "Saved");
        browser.picture("console-settings");
        browser.click(".option .danger");
        browser.driver().switchTo().alert().accept();
        await().until(() ->
                browser.driver().findElements(By.cssSelector(".option")).isEmpty());
        return reward;
    }

    private static void uploadPlan(Browser browser, Path folder) throws IOException {
        browser.press("Seats");
        browser.type(
                "[name=plan]",
                Files.writeString(folder.resolve("bad.csv"), "row,number\nA,1\nA,1")
                        .toString());
        browser.press("Upload");
        browser.sees("[role=alert]", "line 3 repeats the seat A-1");
        browser.picture("console-plan-error");
        String plan = IntStream.range(0, 60)
                .mapToObj(i -> (char) ('A' + i / 12) + ";" + (i % 12 + 1))
                .collect(joining("\r\n", "Row;Number\r\n", ""));
        browser.type(
                "[name=plan]",
                Files.writeString(folder.resolve("good.csv"), plan).toString());
        browser.press("Upload");
        browser.seesSeat("E-12", "free");
        browser.picture("console-plan");
    }

    private static void runRoom(Browser browser, Shop shop, UUID reward) throws IOException {
        browser.press("Waiting room");
        browser.type("[name=maxActive]", "3" + Keys.ENTER);
        browser.press("Pause");
        browser.sees(".note", "Paused");
        List<Funding> fans = Stream.generate(() -> shop.funding(reward, 4).waiting())
                .limit(9)
                .toList();
        browser.sees("form", "9 waiting");
        browser.picture("console-room");
        browser.press("Resume");
        browser.press("Sale");
        browser.sees("#held", "12");
        fans.subList(0, 3).forEach(fan -> fan.confirm().ok());
        browser.sees("#sold", "12");
        browser.sees("#waiting", "3");
        browser.picture("console-sale");
    }

    private static void findAndRestore(Browser browser, Shop shop, UUID reward) throws IOException {
        String fundingId = shop.api()
                .get("/internal/reservations?status=CONFIRMED&rewardId=" + reward)
                .at("/items/0/fundingId");
        browser.press("Reservations");
        browser.sees("table", "$79.96");
        browser.picture("console-reservations");
        browser.type("[name=id]", fundingId + Keys.ENTER);
        browser.sees("#reservation", "Confirmed");
        browser.picture("console-history");
        browser.pressAndAgree("Restore the stock");
        browser.sees("#reservation", "Restored");
        assertThat(shop.read(reward).at("/sold")).isEqualTo("8");
    }
}
