package io.rewardstock.api.access;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest {
    private static final String TOKEN = GuardedNodes.TOKEN;
    private static final Cluster CLUSTER = Cluster.shared();
    private static Node node;

    private final Api stranger = node.api();
    private final Shop shop = new Shop(stranger.bearing(TOKEN));
    private final UUID user = randomUUID();
    private final String token = shop.backerSession(user).at("/token");
    private final Api page = stranger.bearing(token);

    @BeforeAll
    static void start() {
        node = GuardedNodes.withServiceToken();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/internal/rewards",
                "/actuator/prometheus",
                "/actuator",
                "/console/",
                "/console/index.html",
                "/console/settings"
            })
    void onlyTheServiceTokenOpens(String path) {
        stranger.get(path).refused(401, "UNAUTHENTICATED");
        stranger.bearing("wrong").get(path).refused(401, "UNAUTHENTICATED");
        page.get(path).refused(401, "UNAUTHENTICATED");
        stranger.with("Cookie", "reward_console=" + token).get(path).refused(401, "UNAUTHENTICATED");
        shop.api().get(path).ok();
    }

    @Test
    void healthAndThePagesAreOpenAndTheDemoIsAbsent() {
        stranger.get("/actuator/health").ok();
        assertThat(stranger.get("/").ok().header("Content-Security-Policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        stranger.post("/demo/guest-sessions", null).expect(404);
        shop.api().get("/api/campaign").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void theConsolesCookieIsOfNoUseToAnotherSite() {
        stranger.post("/sign-in", json("token", "wrong")).refused(401, "UNAUTHENTICATED");
        String cookie =
                stranger.post("/sign-in", json("token", TOKEN)).expect(204).header("Set-Cookie");
        Api browser = stranger.with("Cookie", cookie.substring(0, cookie.indexOf(';')));
        Map<String, Object> body = shop.rewardBody(1);

        assertThat(cookie).contains("HttpOnly", "SameSite=Strict").doesNotContain(TOKEN);
        browser.with("Origin", "https://other.example")
                .post("/internal/rewards", body)
                .refused(403, "FORBIDDEN");
        browser.with("Sec-Fetch-Site", "same-site")
                .post("/internal/rewards", body)
                .refused(403, "FORBIDDEN");
        browser.with("Origin", stranger.url("")).post("/internal/rewards", body).expect(201);
        CLUSTER.api(0)
                .with("Origin", "http://rebound.example")
                .with("Sec-Fetch-Site", "same-origin")
                .post("/internal/rewards", body)
                .refused(403, "FORBIDDEN");
        CLUSTER.clock().advance(Duration.ofHours(12));
        browser.get("/internal/rewards").expect(401);
    }

    @Test
    void aBackerReachesOnlyWhatTheyMadeThroughThePageInThisProject() {
        UUID reward = shop.reward(9);
        Shop otherProject = new Shop(shop.api());
        UUID foreign = otherProject.hall("A", 2);
        Funding own = hold(page, reward);
        List<Funding> others = List.of(
                hold(stranger.bearing(shop.backerSession(randomUUID()).at("/token")), reward),
                hold(stranger.bearing(otherProject.backerSession(user).at("/token")), foreign),
                shop.funding(reward, 1).by(user).held());

        for (Funding other : others) {
            page.call("DELETE", "/api/reservations/" + other.id(), null).refused(403, "FORBIDDEN");
            page.get("/api/reservations/" + other.id() + "/turn").refused(403, "FORBIDDEN");
        }
        page.get("/api/rewards/" + foreign + "/seats").refused(404, "REWARD_NOT_FOUND");
        change(own, foreign, 1).refused(404, "REWARD_NOT_FOUND");
        assertThat(page.get("/api/reservations").each("/items", "fundingId"))
                .containsExactly(own.id().toString());
        assertThat(page.get("/api/campaign").each("/rewards", "rewardId")).containsExactly(reward.toString());
    }

    @Test
    void aBackerCannotConfirmOrPayForOneAndGetTen() {
        UUID reward = shop.reward(99);
        Funding funding = hold(page, reward);

        funding.via(page).confirm(30_000).refused(401, "UNAUTHENTICATED");
        change(funding, reward, 10).ok();
        funding.confirm().invalid("expectedAmount");
        funding.confirm(30_000).conflict("RESERVATION_CHANGED");
        change(funding, reward, 1).ok();
        funding.confirm(30_000).ok();
        change(funding, reward, 10).refused(403, "FORBIDDEN");
        page.call("DELETE", "/api/reservations/" + funding.id(), null).refused(403, "FORBIDDEN");

        assertThat(shop.stock(reward)).isEqualTo("98/0/1");
    }

    @Test
    void aTokenIsValidOnEveryNodeAndAForgedOneOnNone() {
        String[] parts = token.split("\\.", -1);
        String otherClaims = shop.backerSession(randomUUID()).at("/token").split("\\.", -1)[1];
        String unsigned = Base64.getUrlEncoder().withoutPadding().encodeToString("{\"alg\":\"none\"}".getBytes(UTF_8));

        CLUSTER.api(1).bearing(token).get("/api/campaign").ok();
        for (String forged :
                List.of(parts[0] + "." + otherClaims + "." + parts[2], unsigned + "." + parts[1] + ".", "x")) {
            stranger.bearing(forged).get("/api/campaign").refused(401, "UNAUTHENTICATED");
        }
    }

    @Test
    void anExpiredTokenLastsOnlyAsLongAsWhatItBeganInTime() {
        UUID reward = shop.reward(9, "holdSeconds", null);
        Funding inTime = hold(page, reward);

        CLUSTER.clock().advance(Duration.ofHours(2));
        hold(page, reward);
        inTime.restore().ok();

        page.get("/api/campaign").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void anExpiredTokenLastsForTheWayBackFromPaying() {
        Funding funding = hold(page, shop.reward(9, "holdSeconds", null));
        CLUSTER.clock().advance(Duration.ofHours(2));
        funding.confirm(30_000).ok();

        assertThat(page.get("/api/reservations").ok().each("/items", "status")).containsExactly("CONFIRMED");
        CLUSTER.clock().advance(Duration.ofHours(1));
        page.get("/api/campaign").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void anOpenPageRenewsItsTokenForADayAndNoLonger() {
        Api open = page;
        int halfHours = 0;
        for (String next = token;
                !next.equals("null") && halfHours < 100;
                next = open.get("/api/token").ok().at("/token")) {
            open = stranger.bearing(next);
            CLUSTER.clock().advance(Duration.ofMinutes(30));
            halfHours++;
        }
        assertThat(halfHours).isEqualTo(49);
        page.get("/api/token").refused(401, "UNAUTHENTICATED");
    }

    @Test
    void aCrowdOfOneBackersRequestsOnEveryProfileHoldsNoMoreThanThePagesAllowance() {
        UUID reward = shop.reward(500_000);
        List<Answer> answers = Crowd.together(
                12,
                i -> CLUSTER.api(i)
                        .bearing(token)
                        .post("/api/reservations", json("key", randomUUID(), "items", List.of(item(reward, 6)))));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 3L, "PURCHASE_LIMIT", 9L));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javascript:alert(1)",
                "data:text/html,x",
                "//shop.example",
                "/pay",
                "ftp://shop.example",
                "https:x",
                " https://shop.example"
            })
    void checkoutIsAWebAddress(String url) {
        shop.api()
                .post(
                        "/internal/backer-sessions",
                        json("userId", user, "projectId", shop.projectId(), "checkoutUrl", url))
                .invalid("checkoutUrl");
    }

    @Test
    void aBackersWritesAreLimitedAndReadsAreNot() {
        List<Answer> answers = Crowd.together(14, i -> page.call("DELETE", "/api/reservations/" + randomUUID(), null));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("RESERVATION_NOT_FOUND", 10L, "TOO_MANY_REQUESTS", 4L));
        assertThat(answers)
                .filteredOn(answer -> answer.status() == 429)
                .allMatch(answer -> answer.header("Retry-After").matches("[1-7]"));
        page.get("/api/campaign").ok();
    }

    private Funding hold(Api backer, UUID reward) {
        Answer held = backer.post("/api/reservations", json("key", randomUUID(), "items", List.of(item(reward, 1))))
                .ok();
        return new Funding(shop.api(), UUID.fromString(held.at("/fundingId")), user, List.of());
    }

    private Answer change(Funding funding, UUID reward, int quantity) {
        return page.call(
                "PUT", "/api/reservations/" + funding.id() + "/items", json("items", List.of(item(reward, quantity))));
    }
}
