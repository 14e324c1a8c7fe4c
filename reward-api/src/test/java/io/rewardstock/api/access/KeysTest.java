package io.rewardstock.api.access;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Log;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {

    /** Each route, and the scopes that reach it. */
    private static final String TABLE = """
            GET /actuator metrics
            GET /actuator/prometheus metrics
            GET /console/ read sell override manage
            GET /console/settings read sell override manage
            GET /console/projects/{projectId}/sales read sell override manage
            GET /console/projects/{projectId}/standing read sell override manage
            GET /console/projects/{projectId}/summary.csv read sell override manage
            GET /console/rewards/{rewardId}/stake read sell override manage
            GET /console/reservations read sell override manage
            GET /console/reservations.csv read sell override manage
            GET /console/webhooks/{name}/rewind read sell override manage
            GET /console/users/{userId} manage
            POST /console/rewards manage
            PUT /console/rewards/{rewardId}/categories manage
            GET /internal/keys manage
            POST /internal/keys manage
            DELETE /internal/keys/{name} manage
            POST /internal/webhooks/{name}/rewind manage
            DELETE /internal/users/{userId} manage
            DELETE /internal/projects/{projectId} manage
            GET /console/projects/{projectId}/stake read sell override manage
            GET /console/billing.csv read sell override manage
            GET /console/refunds read sell override manage
            GET /console/refunds.csv read sell override manage
            GET /internal/billing read sell override manage
            GET /internal/billing.csv read sell override manage
            GET /internal/billing/totals read sell override manage
            GET /internal/audit read sell override manage
            GET /internal/events read sell override manage
            GET /internal/webhooks read sell override manage
            GET /internal/pools read sell override manage
            GET /internal/pools/{poolId} read sell override manage
            GET /internal/projects read sell override manage
            GET /internal/projects/{projectId} read sell override manage
            GET /internal/projects/{projectId}/summary read sell override manage
            GET /internal/projects/{projectId}/summary.csv read sell override manage
            GET /internal/reservations read sell override manage
            GET /internal/reservations.csv read sell override manage
            GET /internal/reservations/{fundingId} read redeem sell override manage
            GET /internal/reservations/{fundingId}/turn read sell override manage
            GET /internal/rewards read sell override manage
            GET /internal/rewards/{rewardId} read sell override manage
            GET /internal/rewards/{rewardId}/history read sell override manage
            GET /internal/rewards/{rewardId}/seats read sell override manage
            GET /internal/rewards/{rewardId}/waiting-room read sell override manage
            POST /internal/backer-sessions sell override manage
            POST /internal/reservations/batch redeem sell override manage
            POST /internal/reservations/{fundingId}/extend sell override manage
            PUT /internal/reservations/{fundingId}/items sell override manage
            POST /internal/reservations/{fundingId}/transfer sell override manage
            POST /internal/reservations/{fundingId}/redemptions redeem sell override manage
            DELETE /internal/reservations/{fundingId}/redemptions/{redemptionId} redeem sell override manage
            PUT /internal/rewards/{rewardId}/ending manage
            POST /internal/rewards/confirm-reservations/{fundingId} sell override manage
            POST /internal/rewards/join-waiting-room sell override manage
            POST /internal/rewards/reserve-stock sell override manage
            POST /internal/rewards/reserve-stock/queued sell override manage
            POST /internal/rewards/restore-stock/{fundingId} sell override manage
            POST /internal/pools manage
            PATCH /internal/pools/{poolId} manage
            DELETE /internal/pools/{poolId} manage
            PUT /internal/projects/{projectId} manage
            PUT /internal/projects/{projectId}/ending manage
            POST /internal/rewards manage
            PATCH /internal/rewards/{rewardId} manage
            DELETE /internal/rewards/{rewardId} manage
            POST /internal/rewards/{rewardId}/options manage
            PATCH /internal/rewards/{rewardId}/options/{optionId} manage
            DELETE /internal/rewards/{rewardId}/options/{optionId} manage
            PUT /internal/rewards/{rewardId}/seats manage
            POST /internal/rewards/{rewardId}/seats/block manage
            POST /internal/rewards/{rewardId}/seats/unblock manage
            PUT /internal/rewards/{rewardId}/waiting-room manage
            DELETE /internal/rewards/{rewardId}/waiting-room manage
            """;

    private static Node node;
    private static Node other;

    private final Shop shop = new Shop(key("manage"));

    @BeforeAll
    static void start() {
        node = GuardedNodes.withOnlyKeys();
        other = GuardedNodes.withServiceToken();
    }

    @Test
    void everyRouteIsInTheTableAndOpensToItsScopesAlone() {
        List<List<String>> rows =
                TABLE.lines().map(line -> List.of(line.split(" ", -1))).toList();
        List<String> served = node.routes().stream()
                .filter(route -> route.matches("\\w+ /(internal|console).*"))
                .toList();
        assertThat(rows.stream().map(row -> row.get(0) + " " + row.get(1))).containsAll(served);
        assertThat(served).hasSizeGreaterThan(40);

        try (Log log = new Log()) {
            for (List<String> row : rows) {
                String path = row.get(1).replaceAll("\\{\\w+}", randomUUID().toString());
                node.api().bearing("secret-").call(row.get(0), path, null).refused(401, "UNAUTHENTICATED");
                assertThat(GuardedNodes.SCOPES.stream()
                                .filter(scope -> !Set.of(401, 403)
                                        .contains(key(scope)
                                                .call(row.get(0), path, null)
                                                .status())))
                        .as(row.toString())
                        .containsExactlyElementsOf(row.subList(2, row.size()));
            }
            assertThat(log.lines()).noneMatch(line -> line.contains("secret-"));
        }
        assertThat(key("read")
                        .post("/internal/rewards", null)
                        .refused(403, "FORBIDDEN")
                        .at("/detail"))
                .contains("read-key", "manage");
    }

    @Test
    void aBypassNeedsManageOnEveryRouteThatTakesOneAndHistoryNamesTheKey() {
        UUID reward = shop.reward(9, "purchaseLimitPerPerson", 1);
        Funding funding = shop.funding(reward, 1).via(key("sell")).held();
        Map<String, Object> more = json("items", List.of(item(reward, 2)), "bypass", List.of("PURCHASE_LIMIT"));
        Map<String, Object> fresh = new HashMap<>(more);
        fresh.put("fundingId", randomUUID());
        Map<String, Object> command = json("type", "RESERVE", "userId", funding.user());
        command.putAll(fresh);
        Api seller = key("sell").with("X-User-Id", funding.user());

        seller.call("PUT", funding.path() + "/items", more).refused(403, "FORBIDDEN");
        seller.post("/internal/rewards/reserve-stock", fresh).refused(403, "FORBIDDEN");
        assertThat(seller.post("/internal/reservations/batch", json("commands", List.of(command)))
                        .at("/results/0/status"))
                .isEqualTo("403");
        key("manage")
                .with("X-User-Id", funding.user())
                .call("PUT", funding.path() + "/items", more)
                .ok();

        assertThat(shop.stock(reward)).isEqualTo("7/2/0");
        assertThat(funding.read().each("/history", "actor")).containsExactly("sell-key", "manage-key");
    }

    @Test
    void aDoorsKeyRedeemsInABatchAndDoesNothingElseThere() {
        UUID reward = shop.reward(9);
        Funding ticket = shop.funding(reward, 1).paid();
        Funding other = shop.funding(reward, 1).paid();

        assertThat(key("redeem")
                        .post(
                                "/internal/reservations/batch",
                                json(
                                        "commands",
                                        List.of(
                                                json(
                                                        "type",
                                                        "REDEEM",
                                                        "userId",
                                                        ticket.user(),
                                                        "fundingId",
                                                        ticket.id(),
                                                        "redemptionId",
                                                        randomUUID()),
                                                json(
                                                        "type",
                                                        "RESTORE",
                                                        "userId",
                                                        other.user(),
                                                        "fundingId",
                                                        other.id()))))
                        .each("/results", "status"))
                .containsExactly("200", "403");
        assertThat(other.status()).isEqualTo("CONFIRMED");
    }

    @Test
    void signingOutEndsThatSessionOnEveryNodeAndNoOther() {
        node.api().post("/sign-in", json("token", "secret-redeem")).refused(403, "FORBIDDEN");
        String cookie = signIn();
        String colleagues = signIn();
        other.api().with("Cookie", cookie).get("/internal/rewards").ok();
        other.api().with("Cookie", cookie).get("/actuator/prometheus").refused(403, "FORBIDDEN");

        assertThat(node.api()
                        .with("Cookie", cookie)
                        .post("/sign-out", null)
                        .expect(204)
                        .header("Set-Cookie"))
                .contains("Max-Age=0");

        other.api().with("Cookie", cookie).get("/internal/rewards").refused(401, "UNAUTHENTICATED");
        other.api()
                .bearing(cookie.substring(cookie.indexOf('=') + 1))
                .get("/internal/rewards")
                .refused(401, "UNAUTHENTICATED");
        shop.funding(shop.reward(1), 1)
                .via(other.api().with("Cookie", cookie))
                .reserve()
                .refused(401, "UNAUTHENTICATED");
        shop.funding(shop.reward(1), 1)
                .via(other.api().with("Cookie", colleagues))
                .held();
    }

    private static String signIn() {
        String cookie = node.api()
                .post("/sign-in", json("token", "secret-manage"))
                .expect(204)
                .header("Set-Cookie");
        return cookie.substring(0, cookie.indexOf(';'));
    }

    private static Api key(String scope) {
        return node.api().bearing("secret-" + scope);
    }

    @ParameterizedTest
    @CsvSource({"sell, 403", "override, 200", "manage, 200"})
    void statingAnAmountAndImportingNeedOverride(String scope, int status) {
        UUID reward = shop.reward(9);
        Funding paid = shop.funding(reward, 1).paid().via(key(scope));
        paid.change(Funding.item(reward, 1, "itemAmount", 0)).expect(status);
        shop.funding(reward, 1, "itemAmount", 0).via(key(scope)).reserve().expect(status);
        assertThat(new Shop(key(scope))
                        .imports(shop.funding(reward, 1, "itemAmount", 0))
                        .at("/results/0/status"))
                .isEqualTo("" + status);
    }
}
