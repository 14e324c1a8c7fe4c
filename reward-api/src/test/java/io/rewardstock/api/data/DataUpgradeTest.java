package io.rewardstock.api.data;

import static io.rewardstock.api.data.EveryFeature.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TestDatabase;
import java.io.File;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The fixture is a database of release 1.3, with the entries and cursors that it gave. It has gifts, carts of several projects, one of
 * which was deleted, and endings that skipped redeemed orders. Fundings are numbered from 101, and their users from 71.
 */
@Timeout(120)
class DataUpgradeTest {
    private static final File FIXTURE = new File("src/test/resources/upgrade");

    private final TestDatabase database = ReleasedDataTest.load(FIXTURE);
    private final JsonNode recorded = JsonMapper.shared().readTree(new File(FIXTURE, "entries.json"));

    DataUpgradeTest() throws Exception {}

    @Test
    void everyEntryReadsTheSameAndEveryCursorGoesOn() {
        database.sql()
                .update("update event_row set actor = 'kafka' where funding_id = ? and type = 'RESTORED'", id(111));
        ((ObjectNode) recorded.at("/entries/18")).put("actor", "kafka");
        try (Node node = new Node(database, new MovableClock())) {
            Api api = node.api();
            assertSameEntries(api);
            for (int i = 0; i < recorded.get("cursors").size(); i++) {
                String cursor = recorded.at("/cursors/" + i).asString();
                assertHas(
                        api.get("/internal/billing?limit=1&after=" + cursor)
                                .json()
                                .at("/items/0"),
                        recorded.at("/entries/" + (i + 1)),
                        cursor);
            }
            assertThat(entries(api, 101)).containsExactly(":2:0 3000 true", ":3:1 2000 null");
            assertThat(entries(api, 102)).containsExactly(":2:0 3000 true", ":3:1 -3000 null");
            assertThat(entries(api, 103)).containsExactly(":2:0 8000 true", ":2:1 400 true", ":2:2 9 true");
            assertThat(entries(api, 111)).containsExactly(":2:0 5000 true", ":3:0 -5000 true");
            assertThat(api.get("/internal/billing?settled=false").at("/items")).isEqualTo("[]");

            api.call("DELETE", "/internal/users/" + id(72), null).ok();
            assertThat(database.dump("%")).doesNotContain(id(72).toString(), "ORD-102");
        }
    }

    @Test
    void whatEndingsSkippedIsRefundedAndUnitsKnowTheirPayers() {
        try (Node node = new Node(database, new MovableClock())) {
            Api api = node.api();
            assertThat(entries(api, 106)).endsWith(":4:0 -15000 null");
            assertThat(entries(api, 107)).endsWith(":4:0 -5800 null");
            assertThat(entries(api, 108)).endsWith(":4:0 -600 null");
            assertThat(api.get(Shop.path(id(14))).at("/ending/skipped")).isEqualTo("2");

            Funding gift = new Funding(api, id(104), id(75), List.of());
            gift.change(Funding.item(id(12), 2)).ok();
            assertThat(gift.read().each("/history/4/billing", "payerUserId")).containsExactly(id(74).toString());
            assertThat(new Funding(api, id(105), id(76), List.of())
                            .change(Funding.seats(id(13), "A-2"))
                            .at("/totalAmount"))
                    .isEqualTo("5000");
            api.with("X-User-Id", id(81))
                    .post(
                            "/internal/rewards/restore-stock/%1$s?settled=true&payerFundingId=%1$s&payerUserId=%2$s"
                                    .formatted(id(110), id(81)),
                            null)
                    .ok();
            assertThat(api.get("/internal/audit").at("/discrepancies")).isEqualTo("[]");
        }
    }

    @Test
    void anUnfinishedBackfillIsFinishedAndAHistoryThatCannotBeReplayedIsNamed() {
        database.sql().execute("""
                update event_row set status = null, billing = null where funding_id::text >= '%1$s' and type <> 'IMPORTED';
                update reservation set givers = null, payments = null;
                truncate project_batch;
                update backfill set unbilled_up_to = 999, unnoted_up_to = (select max(last_position) from event_batch)""".formatted(id(104)));
        String damage =
                "update event_row set items = replace(items::text, ?, ?)::json where funding_id = ? and revision = 3";
        database.sql().update(damage, ":6000", ":-6000", id(110));

        assertThatThrownBy(() -> new Node(database, new MovableClock()))
                .rootCause()
                .hasMessageContainingAll("The upgrade stopped at the reservation of funding " + id(110), "are short");
        assertThat(database.sql().queryForObject("select count(*) from billing_entry", Integer.class))
                .as("the pages before it have committed")
                .isPositive();

        database.sql().update(damage, ":-6000", ":6000", id(110));
        CompletableFuture<Node> second = CompletableFuture.supplyAsync(() -> new Node(database, new MovableClock()));
        try (Node first = new Node(database, new MovableClock());
                Node other = second.join()) {
            assertSameEntries(first.api());
            assertThat(other.api().get("/internal/events?projectId=" + id(4)).each("/items", "type"))
                    .containsExactly("RESERVED", "CONFIRMED");
        }
    }

    @Test
    void aGiftWhoseSourceIsGoneIsFoundByItsPayer() {
        database.sql().execute("""
                delete from event_row where funding_id = '%1$s';
                delete from reservation where funding_id = '%1$s';
                update event_row set status = null, billing = null where funding_id = '%2$s';
                update reservation set givers = null, payments = null where funding_id = '%2$s'""".formatted(id(109), id(110)));
        try (Node node = new Node(database, new MovableClock())) {
            assertThat(entries(node.api(), 109)).containsExactly(":1:0 6000 true");
        }
    }

    private void assertSameEntries(Api api) {
        assertHas(
                api.get("/internal/billing?limit=" + recorded.get("entries").size())
                        .json()
                        .get("items"),
                recorded.get("entries"),
                "entries");
        assertThat(api.get("/internal/audit").at("/discrepancies")).isEqualTo("[]");
    }

    /** Each as the end of its id, its amount and whether it is settled. */
    private static List<String> entries(Api api, int payerFunding) {
        await().until(() ->
                api.get("/internal/billing?limit=99").json().get("items").size() + 1
                        == api.get("/internal/billing.csv").body().lines().count());
        return api.get("/internal/billing?payerFundingId=" + id(payerFunding))
                .json()
                .get("items")
                .valueStream()
                .map(entry -> entry.get("id").asString().substring(36) + " " + entry.get("amount") + " "
                        + entry.get("settled"))
                .toList();
    }

    private static UUID id(int number) {
        return UUID.fromString("00000000-0000-4000-8000-%012d".formatted(number));
    }
}
