package io.rewardstock.api.platform;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.api.support.WebhookServer;
import io.rewardstock.domain.relay.RelayPositions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

@Slow
class WebhooksTest {
    private static final MovableClock CLOCK = new MovableClock();
    private static WebhookServer all;
    private static WebhookServer paid;
    private static Node one;
    private static Node two;

    private final Shop shop = new Shop(one.api());
    private final UUID reward = shop.reward(null, "holdSeconds", null);

    @BeforeAll
    static void start() throws Exception {
        TestDatabase database = Servers.newDatabase();
        all = new WebhookServer();
        paid = new WebhookServer();
        one = new Node(database, CLOCK, settings());
        two = new Node(database, CLOCK, settings());
    }

    @AfterAll
    static void stop() {
        List.of(one, two).forEach(Node::close);
        List.of(all, paid).forEach(WebhookServer::close);
    }

    @AfterEach
    void catchUp() {
        all.behave(WebhookServer.Manner.ACCEPT);
        CLOCK.advanceSeconds(300);
        await().until(() ->
                two.api().get("/internal/webhooks").each("/items", "behind").equals(List.of("0", "0")));
        all.deliveries().clear();
        paid.deliveries().clear();
    }

    @Test
    void twoNodesSendEachEventOnceSignedAndAsTheFeedHasIt() {
        List<Map<String, Object>> commands = Stream.generate(() -> json(
                        "type",
                        "RESERVE",
                        "userId",
                        randomUUID(),
                        "fundingId",
                        randomUUID(),
                        "items",
                        List.of(item(reward, 1))))
                .limit(700)
                .toList();
        one.api()
                .post("/internal/reservations/batch", json("commands", commands.subList(0, 350)))
                .ok();
        two.api()
                .post("/internal/reservations/batch", json("commands", commands.subList(350, 700)))
                .ok();
        shop.funding(reward, 1).held().confirm().ok();

        await().until(() -> all.events().size() == 702 && paid.events().size() == 1);
        assertThat(all.deliveries().stream().flatMap(delivery -> delivery.events().stream()))
                .containsExactlyElementsOf(one.api()
                        .get("/internal/events?limit=1000&projectId=" + shop.projectId())
                        .json()
                        .path("items"));
        assertThat(all.deliveries()).allMatch(delivery -> delivery.bytes() <= 64 * 1024);
        assertThat(paid.events().get(0).path("type").asString()).isEqualTo("CONFIRMED");
        Answer list = one.api().get("/internal/webhooks?limit=1");
        assertThat(list.body()).doesNotContain("whsec_", "hush").contains("\"url\":\"" + all.url() + "\"");
        assertThat(one.api().get("/internal/webhooks?after=" + list.at("/next")).each("/items", "name"))
                .containsExactly("paid");
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource({
        "FAIL,It answered 500",
        "REDIRECT,It answered 307",
        "HANG,No answer within 15 s"
    })
    void aReceiverInTroubleGetsTheSameDeliveryAgainAndDelaysNoOther(WebhookServer.Manner trouble, String error) {
        all.behave(trouble);
        Funding funding = shop.funding(reward, 1).held();
        await().until(() -> all.deliveries().size() == 1);
        funding.confirm().ok();

        await().until(() -> paid.events().size() == 1);
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(two.api().get("/internal/webhooks").body())
                                .contains("\"behind\":2", "\"lastError\":\"" + error + "\""));
        await().untilAsserted(
                        () -> assertThat(two.api().get("/actuator/prometheus").body())
                                .containsPattern("reward_relay_behind\\{name=\"all\".* 2"));
        all.behave(WebhookServer.Manner.ACCEPT);
        CLOCK.advanceSeconds(1);

        await().until(() -> all.deliveries().size() == 3);
        assertThat(all.deliveries().get(1)).isEqualTo(all.deliveries().get(0));
        assertThat(all.deliveries()).extracting(WebhookServer.Delivery::path).containsOnly("/hook");
        assertThat(all.events())
                .extracting(event -> event.path("type").asString())
                .containsExactly("RESERVED", "CONFIRMED");
    }

    @Test
    void aBusyReceiverIsLeftAloneAsLongAsItAsks() {
        all.behave(WebhookServer.Manner.BUSY);
        shop.funding(reward, 1).held();

        await().untilAsserted(() -> assertThat(
                        one.bean(RelayPositions.class).read("all").notBefore())
                .isEqualTo(CLOCK.instant().plusSeconds(120)));
    }

    @Test
    void aRewindSendsAgainFromATimeUnderNewIdsAndTheFeedBeginsThereToo() {
        shop.funding(reward, 1).held();
        CLOCK.advanceSeconds(100);
        String from = CLOCK.inSeconds(0);
        Funding later = shop.funding(reward, 1).paid();
        await().until(() -> one.api()
                .get("/console/webhooks/all/rewind?from=" + from)
                .at("/events")
                .equals("2"));

        two.api().post("/internal/webhooks/all/rewind", json("from", from)).ok();

        await().until(() -> all.events().size() == 5);
        assertThat(all.events().subList(3, 5)).isEqualTo(all.events().subList(1, 3));
        assertThat(paid.events()).hasSize(1);
        assertThat(one.api().get("/internal/events?from=" + from).each("/items", "fundingId"))
                .containsExactly(later.id().toString(), later.id().toString());
        assertThat(one.api().get("/internal/events?from=" + CLOCK.inSeconds(1)).at("/items"))
                .isEqualTo("[]");
        one.api().post("/internal/webhooks/none/rewind", json("from", from)).refused(404, "WEBHOOK_NOT_FOUND");
        one.api()
                .post("/internal/webhooks/all/rewind", json("from", "yesterday"))
                .invalid("from");
    }

    @Test
    void aSuccessWithAnEndlessBodyMovesOn() {
        all.behave(WebhookServer.Manner.ENDLESS);
        Funding funding = shop.funding(reward, 1).held();
        await().until(() -> all.deliveries().size() == 1);
        funding.restore().ok();

        await().untilAsserted(() -> assertThat(all.deliveries())
                .extracting(WebhookServer.Delivery::id)
                .hasSize(2)
                .doesNotHaveDuplicates());
    }

    private static String[] settings() {
        return Stream.of(all.settings("all"), paid.settings("paid"), List.of("--reward.webhooks.paid.types=CONFIRMED"))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }
}
