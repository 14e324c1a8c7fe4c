package io.rewardstock.api.pages;

import static io.rewardstock.api.support.Api.json;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.WebhookServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

@Slow
class CreatorsPagesTest extends Pages {
    private static WebhookServer hook;
    private static Node node;

    private final Shop own = new Shop(node.api().bearing("secret"));
    private final String name = "<i>Tour " + randomUUID().toString().substring(0, 4);

    @BeforeAll
    static void start() throws Exception {
        hook = new WebhookServer();
        node = new Node(
                Servers.newDatabase(),
                Cluster.shared().clock(),
                Stream.concat(hook.settings("shop").stream(), Stream.of("--reward.service-token=secret"))
                        .toArray(String[]::new));
    }

    @AfterAll
    static void stop() {
        node.close();
        hook.close();
    }

    @BeforeEach
    void name() {
        own.api().call("PUT", own.project(), json("name", name)).ok();
    }

    @Test
    void anExpiredKeyIsMarkedAndAnotherTabsLinkIsAnnounced() {

        String link = own.api()
                .post(
                        "/internal/keys",
                        json("name", "Guest", "scopes", List.of("read"), "expiresAt", clock.inSeconds(86_400)))
                .expect(201)
                .at("/consoleUrl");
        signIn("keys");
        desktop.sees("#keys", "Guest");
        desktop.seesNo("#keys .badge");
        desktop.run("Date.now = () => Date.parse(arguments[0])", clock.inSeconds(86_401));
        desktop.type("#keys [name=name]", "Guest");
        desktop.sees("#keys .badge", "Expired");

        String operators = desktop.driver().getWindowHandle();
        desktop.driver().switchTo().newWindow(WindowType.TAB).get(link);
        desktop.sees("main", name);
        desktop.driver().close();
        desktop.driver().switchTo().window(operators);

        desktop.sees("body", "Another tab has signed this browser in as Key Guest");
    }

    @Test
    void aCreatorArrivesByALinkSeesTheirOwnAloneAndIsShownOutWhenTheKeyIsRevoked() throws IOException {
        Shop neighbour = new Shop(own.api());
        UUID theirs = neighbour.reward(1);
        UUID hall = own.hall("A", 3);
        Funding paid = own.funding(hall, 2).paid();
        paid.redeem(randomUUID(), Funding.item(hall, 1)).ok();
        signIn("keys");
        desktop.type("#new-key [name=name]", "창작자 7");
        desktop.click("[name=read]");
        desktop.choose("[name=projectId]", name);
        desktop.picture("console-new-key");
        desktop.press("Make the key");
        desktop.sees("dialog", "Its projects: " + name);
        desktop.press("Make the key");
        desktop.sees("#keys", name);
        desktop.picture("console-keys");
        String link = desktop.driver()
                .findElement(By.cssSelector("[name=consoleUrl]"))
                .getDomProperty("value");
        desktop.press("I have copied them");
        assertThat(desktop.run("return document.body.innerHTML + JSON.stringify([sessionStorage, localStorage])"))
                .asString()
                .doesNotContain("rsk_");

        phone.open(link);
        phone.sees("#projects", name);
        assertThat(phone.driver()
                        .executeCdpCommand("Page.getNavigationHistory", Map.of())
                        .get("entries"))
                .asInstanceOf(InstanceOfAssertFactories.list(Map.class))
                .noneMatch(entry -> entry.get("url").toString().contains("rsk_"));
        phone.seesNo("#projects tr + tr, #new-project, [href='#/keys'], [href='#/platform']");
        phone.picture("console-creator-phone");
        for (String screen : List.of(
                own.project() + "/settings",
                own.project() + "/new-reward",
                Shop.path(hall) + "/settings",
                Shop.path(hall) + "/room",
                paid.path())) {
            phone.driver().get(node.api().url(screen.replace("/internal", "/console/#")));
            phone.sees("main", screen.contains("reservations") ? "A-" : "시간별 판매");
            phone.seesNo("main form, main .danger, main .primary, #redemptions button");
        }
        phone.driver().get(node.api().url("/console/#/rewards/" + theirs));
        phone.sees("[role=alert]", "이 키로는");

        desktop.click("[aria-label='Revoke: 창작자 7']");
        desktop.sees("dialog", "console sessions end");
        desktop.press("Revoke");
        phone.sees("#ended", "세션이 끝났습니다");
        phone.open(link);
        phone.sees("[role=alert]", "맞지 않습니다");
        assertThat(phone.driver().getCurrentUrl()).doesNotContain("rsk_");
    }

    @Test
    void aRewindAnErasureAndADeletionEachSayWhatTheyTouchFirst() throws IOException {
        clock.advanceSeconds(3_600);
        UUID record = own.reward(9, "name", "Record");
        Funding funding = own.funding(record, 2).held();
        await().until(() -> hook.events().stream()
                .anyMatch(event -> event.toString().contains(funding.id().toString())));
        int sent = hook.events().size();
        signIn("platform");
        desktop.setTime("[name=from]", clock.inSeconds(9 * 3_600).substring(0, 16));
        desktop.press("Send again");
        desktop.sees("dialog", ": 1. It gets those");
        desktop.picture("console-rewind");
        desktop.press("Send again");
        await().until(() -> hook.events().size() == sent + 1);

        desktop.driver().get(node.api().url("/console/#/reservations?userId=" + funding.user()));
        desktop.press("Erase a person");
        desktop.sees(".notices", "held, waiting or queued: 1");
        funding.confirm().ok();
        desktop.press("Erase a person");
        desktop.sees("dialog", "name them: 1");
        desktop.picture("console-erase");
        desktop.type("dialog input", funding.user().toString().substring(0, 8) + Keys.ENTER);
        desktop.sees(".notices", "Erased");
        assertThat(funding.read().body()).doesNotContain(funding.user().toString());

        desktop.driver().get(node.api().url("/console/#/projects/" + own.projectId() + "/settings"));
        desktop.press("Delete this project");
        desktop.sees(".notices", "Close these first: Record");
        own.patch(record, "closesAt", clock.inSeconds(0)).ok();
        desktop.press("Delete this project");
        desktop.sees("dialog", "Paid reservations among them: 1, for ₩60,000");
        desktop.picture("console-delete");
        desktop.type("dialog input", name + Keys.ENTER);
        desktop.sees(".notices", "Deleted");
        own.api().get(own.project()).expect(404);
    }

    @Test
    void afterSigningOutNeitherBackNorAnotherTabShowsAnything() {
        Funding funding = own.funding(own.reward(1), 1).paid();
        signIn("reservations/" + funding.id());
        desktop.sees("#reservation", funding.user().toString());
        String first = desktop.driver().getWindowHandle();
        desktop.driver()
                .switchTo()
                .newWindow(WindowType.TAB)
                .get(node.api().url("/console/#/reservations/" + funding.id()));
        desktop.press("This user");
        desktop.press("Sign out");
        desktop.sees("label", "Service token");
        desktop.driver().navigate().back();
        desktop.sees("label", "Service token");
        desktop.seesNo("#reservation");
        desktop.driver().close();
        desktop.driver().switchTo().window(first);
        desktop.sees("label", "Service token");
        desktop.seesNo("#reservation");
    }

    @Test
    void amongManyProjectsOneIsMadeWithoutScrollingAndFoundByItsName() throws IOException {
        IntStream.rangeClosed(1, 120)
                .forEach(n -> own.api()
                        .call("PUT", "/internal/projects/" + randomUUID(), json("name", "Night " + n * 7 % 121))
                        .ok());
        signIn("");
        desktop.sees("#projects", "more. Narrow the list");
        assertThat(
                        desktop.run(
                                "return document.querySelector('#new-project button').getBoundingClientRect().bottom < innerHeight"))
                .isEqualTo(true);
        desktop.picture("console-many-projects");
        desktop.press("Reservations");
        desktop.type("[name=projectSearch]", "night 11");
        await().untilAsserted(() -> assertThat(desktop.text("[name=projectId]"))
                .startsWith("Any\nNight 11\nNight 110\nNight 111")
                .doesNotContain("Night 12"));
    }

    @Test
    void aSharedOrderSaysThatItIsAndOffersOnlyShipping() {
        Funding order = own.funding(Funding.item(own.reward(9), 1), Funding.item(new Shop(own.api()).reward(9), 1))
                .paid();
        desktop.open(own.api()
                .post(
                        "/internal/keys",
                        json("name", "sharer", "scopes", List.of("manage"), "projectIds", List.of(own.projectId())))
                .at("/consoleUrl"));
        desktop.sees("#projects", name);

        desktop.driver().get(node.api().url("/console/#/reservations/" + order.id()));

        desktop.sees("#reservation", "another project's items");
        desktop.sees("#redeem", "Mark as shipped");
        desktop.seesNo("#change, #transfer, #restore, #history");
    }

    private void signIn(String screen) {
        desktop.open(node.api().url("/console/#/" + screen));
        desktop.type("[name=token]", "secret" + Keys.ENTER);
    }

    @Test
    void aDoorKeyAdmitsAndItsLinkDoesNotTurnAnotherTabIntoItUnawares() {
        Funding ticket = own.funding(own.reward(9), 1).paid();
        String token = own.api()
                .post("/internal/keys", json("name", "door", "scopes", List.of("read", "redeem")))
                .at("/token");
        signIn("keys");
        desktop.sees("#keys", "door");
        String first = desktop.driver().getWindowHandle();
        desktop.driver().switchTo().newWindow(WindowType.TAB).get(node.api().url("/sign-in.html#token=" + token));
        desktop.sees("h1", "Projects");
        desktop.driver().get(node.api().url("/console/#/reservations/" + ticket.id()));
        desktop.press("Mark as shipped");
        desktop.sees("#redemptions", "Key door");
        desktop.run("Date.now = () => Date.parse(arguments[0])", clock.inSeconds(0));
        desktop.press("Undo");
        desktop.press("Undo");
        desktop.seesNo("#redemptions");
        desktop.driver().close();
        desktop.driver().switchTo().window(first);
        desktop.sees("#other-key", "signed this browser in as Key door");
        own.api().call("DELETE", "/internal/keys/door", null);
    }
}
