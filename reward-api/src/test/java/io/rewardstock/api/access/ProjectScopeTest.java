package io.rewardstock.api.access;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a key with every scope can do to a project that is not its own. */
class ProjectScopeTest {
    /** Each route, and its body if it takes one. Every id in them is the neighbour's. */
    private static final String REFUSED = """
            DELETE /internal/keys/{name}
            DELETE /internal/pools/{poolId}
            DELETE /internal/projects/{projectId}
            DELETE /internal/reservations/{fundingId}/redemptions/{redemptionId}
            DELETE /internal/rewards/{rewardId}
            DELETE /internal/rewards/{rewardId}/options/{optionId}
            DELETE /internal/rewards/{rewardId}/waiting-room
            DELETE /internal/users/{userId}
            GET /actuator/prometheus
            GET /console/projects/{projectId}/sales
            GET /console/projects/{projectId}/stake
            GET /console/projects/{projectId}/standing
            GET /console/projects/{projectId}/summary.csv
            GET /console/rewards/{rewardId}/stake
            GET /console/users/{userId}
            GET /console/webhooks/{name}/rewind
            POST /console/rewards?expectedProjectRevision=1 {"projectId":"{projectId}","name":"Mine","price":1,"totalQuantity":1}
            PUT /console/rewards/{rewardId}/categories?expectedRevision=1 {"categories":{}}
            GET /internal/keys
            GET /internal/pools/{poolId}
            GET /internal/projects/{projectId}
            GET /internal/projects/{projectId}/summary
            GET /internal/projects/{projectId}/summary.csv
            GET /internal/reservations/{fundingId}
            GET /internal/reservations/{fundingId}/turn
            GET /internal/rewards/{rewardId}
            GET /internal/rewards/{rewardId}/history
            GET /internal/rewards/{rewardId}/seats
            GET /internal/rewards/{rewardId}/waiting-room
            GET /internal/webhooks
            PATCH /internal/pools/{poolId} {"name":"Mine"}
            PATCH /internal/rewards/{rewardId} {"name":"Mine"}
            PATCH /internal/rewards/{rewardId}/options/{optionId} {"name":"Mine"}
            POST /internal/backer-sessions {"userId":"{userId}","projectId":"{projectId}","checkoutUrl":"https://shop.example/"}
            POST /internal/keys {"name":"wider","scopes":["manage"]}
            POST /internal/pools {"projectId":"{projectId}","name":"Mine","totalQuantity":1}
            POST /internal/reservations/{fundingId}/extend
            POST /internal/reservations/{fundingId}/redemptions {"redemptionId":"{redemptionId}"}
            POST /internal/reservations/{fundingId}/transfer {"toUserId":"{redemptionId}"}
            POST /internal/rewards {"projectId":"{projectId}","name":"Mine","price":1,"totalQuantity":1}
            POST /internal/rewards/confirm-reservations/{fundingId}
            POST /internal/rewards/join-waiting-room {"fundingId":"{redemptionId}","items":[{"rewardId":"{rewardId}","quantity":1}]}
            POST /internal/rewards/reserve-stock {"fundingId":"{redemptionId}","items":[{"rewardId":"{rewardId}","quantity":1}]}
            POST /internal/rewards/reserve-stock/queued {"fundingId":"{redemptionId}","items":[{"rewardId":"{rewardId}","quantity":1}]}
            POST /internal/rewards/restore-stock/{fundingId}
            POST /internal/rewards/{rewardId}/options {"name":"Mine"}
            POST /internal/rewards/{rewardId}/seats/block {"seats":["A-2"]}
            POST /internal/rewards/{rewardId}/seats/unblock {"seats":["A-2"]}
            POST /internal/webhooks/{name}/rewind {"from":"2020-01-01T00:00:00Z"}
            PUT /internal/projects/{projectId} {"name":"Mine"}
            PUT /internal/projects/{projectId}/ending {"outcome":"FAILED"}
            PUT /internal/reservations/{fundingId}/items {"items":[{"rewardId":"{rewardId}","quantity":1}]}
            PUT /internal/rewards/{rewardId}/ending {"outcome":"CANCELLED"}
            PUT /internal/rewards/{rewardId}/seats {"seats":[{"row":"A","number":"1"}]}
            PUT /internal/rewards/{rewardId}/waiting-room {"maxActive":1}
            """;

    private static final List<String> NARROWED = List.of(
            "/internal/audit",
            "/internal/billing",
            "/internal/billing.csv",
            "/console/billing.csv",
            "/console/refunds",
            "/console/refunds.csv",
            "/internal/events",
            "/internal/pools",
            "/internal/projects",
            "/internal/reservations",
            "/internal/reservations.csv",
            "/internal/rewards",
            "/console/reservations.csv");
    private static final List<String> TESTED_APART = List.of(
            "POST /internal/reservations/batch",
            "GET /console/reservations",
            "GET /internal/billing/totals",
            "GET /console/settings",
            "GET /console/");

    private static TestDatabase database;
    private static SpareNode node;

    private final Shop own = new Shop(node.api().bearing("secret"));
    private final Shop neighbour = new Shop(own.api());
    private final UUID ownReward = own.reward(9);
    private final UUID hall = neighbour.theatre(4);
    private final Funding theirs =
            neighbour.funding(neighbour.ticket(hall, 0, "A-1")).paid();
    private final Map<String, Object> ids = json(
            "projectId",
            neighbour.projectId(),
            "rewardId",
            hall,
            "optionId",
            neighbour.option(hall, 0),
            "poolId",
            neighbour.pool(1),
            "fundingId",
            theirs.id(),
            "userId",
            theirs.user(),
            "redemptionId",
            randomUUID(),
            "name",
            "set");
    private final String token = own.api()
            .post(
                    "/internal/keys",
                    json(
                            "name",
                            own.projectId(),
                            "scopes",
                            List.of("manage", "metrics"),
                            "projectIds",
                            List.of(own.projectId())))
            .expect(201)
            .at("/token");
    private final Api creator = node.api().bearing(token);

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.take(SpareNode.GUARDED);
        database = node.database();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void everyRouteHasACase() {
        Stream<String> described = own.api()
                .get("/v3/api-docs")
                .json()
                .path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue().propertyNames().stream()
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()));
        Stream<String> ofTheConsole = node.routes().stream().filter(route -> route.contains(" /console"));

        assertThat(Stream.concat(described, ofTheConsole))
                .hasSizeGreaterThan(60)
                .isSubsetOf(Stream.of(
                                REFUSED.lines().map(line -> line.replaceFirst("(\\?| \\{).*", "")),
                                NARROWED.stream().map(path -> "GET " + path),
                                TESTED_APART.stream())
                        .flatMap(each -> each)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void namingANeighboursThingIsForbiddenAndChangesNothing(boolean byTheConsole) {
        Api caller = byTheConsole
                ? node.api()
                        .with(
                                "Cookie",
                                node.api()
                                        .post("/sign-in", json("token", token))
                                        .header("Set-Cookie")
                                        .split(";", -1)[0])
                : creator;
        String before = stored();

        for (String line : REFUSED.lines().toList()) {
            String[] parts = filled(line).split(" ", 3);
            Answer answer = caller.with("X-User-Id", theirs.user())
                    .with(
                            "Content-Type",
                            line.startsWith("PATCH") ? "application/merge-patch+json" : "application/json")
                    .call(parts[0], parts[1], parts.length > 2 ? parts[2] : null);
            // No broker is set up here. QueuedProjectScopeTest has one.
            assertThat(answer.outcome())
                    .as(line)
                    .isEqualTo(line.contains("/queued") ? "QUEUE_NOT_CONFIGURED" : "FORBIDDEN");
        }
        assertThat(caller.post(
                                "/internal/reservations/batch",
                                json(
                                        "commands",
                                        List.of(
                                                json(
                                                        "type",
                                                        "RESTORE",
                                                        "userId",
                                                        theirs.user(),
                                                        "fundingId",
                                                        theirs.id()),
                                                json(
                                                        "type",
                                                        "RESERVE",
                                                        "userId",
                                                        theirs.user(),
                                                        "fundingId",
                                                        randomUUID(),
                                                        "items",
                                                        theirs.items()))))
                        .each("/results", "status"))
                .containsExactly("403", "403");
        assertThat(stored()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"upper", "escaped", "short", "padded", "twice"})
    void noOtherSpellingOfAnIdGetsPast(String spelling) {
        UUID reward = UUID.fromString("0" + randomUUID().toString().substring(1));
        Shop zeros = new Shop(own.api(), reward);
        zeros.reward(1, "rewardId", reward, "name", "Hidden");
        String id = switch (spelling) {
            case "upper" -> reward.toString().toUpperCase(Locale.ROOT);
            case "escaped" -> "%30" + reward.toString().substring(1);
            case "short" -> reward.toString().substring(1);
            case "padded" -> "%20" + reward;
            default -> reward + "," + reward;
        };

        for (String path : List.of(
                "/internal/rewards/@",
                "/internal/projects/@",
                "/internal/rewards?projectId=@",
                "/console/projects/@/standing",
                "/console/projects/" + own.projectId() + "/sales?rewardId=@")) {
            assertThat(creator.get(path.replace("@", id)).status()).as(path).isIn(400, 403);
        }
    }

    @Test
    void listsLeaveOutWhatIsNotItsOwn() {
        Funding mine = own.funding(ownReward, 1).by(theirs.user()).via(creator).held();
        Funding mixed = own.funding(item(ownReward, 1), neighbour.ticket(hall, 0))
                .by(theirs.user())
                .held();
        Funding narrowed =
                own.funding(item(ownReward, 1), neighbour.ticket(hall, 0)).held();
        narrowed.change(item(ownReward, 1)).ok();
        database.sql().update("update reward set held = held + 1 where id = ?", hall);
        await().untilAsserted(() -> assertThat(new FeedReader(creator).readOn())
                .extracting(event -> event.path("type").asString())
                .containsExactly("RESERVED", "CHANGED"));

        theirs.change(neighbour.ticket(hall, 1, "A-1")).ok();
        neighbour.billing("");
        assertThat(creator.get("/internal/billing/totals").at("/items")).isEqualTo("[]");
        String[] hidden = Stream.of(neighbour.projectId(), hall, ids.get("poolId"), theirs.id())
                .map(Object::toString)
                .toArray(String[]::new);
        for (String path : NARROWED) {
            assertThat(creator.get(path).ok().body()).as(path).doesNotContain(hidden);
            assertThat(own.api().get(path).ok().body()).as(path).containsAnyOf(hidden);
            if (!path.endsWith("projects")) {
                creator.get(path + "?projectId=" + neighbour.projectId()).refused(403, "FORBIDDEN");
            }
        }
        assertThat(creator.get("/console/reservations?id=" + theirs.user()).each("/items", "fundingId"))
                .containsExactlyInAnyOrder(mine.id().toString(), mixed.id().toString());
        assertThat(creator.get("/console/settings").at("/projectIds/0"))
                .isEqualTo(own.projectId().toString());
        assertThat(narrowed.via(creator).read().ok().body()).doesNotContain(hidden);
        assertThat(mixed.via(creator).read().ok().body()).doesNotContain(hidden);
    }

    @Test
    void aLargeBodyThatWaitsForTheCheckGivesItsMemoryBack() {
        for (int upload = 0; upload < 12; upload++) {
            new Shop(creator).loadPlan(ownReward, new byte[5_000_000]).refused(400, "INVALID_SEAT_PLAN");
        }
    }

    @Test
    void aConfiguredKeyIsBoundAlike() {
        new Shop(own.api(), SpareNode.PROJECT_OF_THE_KEY).reward(1);
        assertThat(node.api().bearing("other").get("/internal/projects").each("/items", "projectId"))
                .containsExactly(SpareNode.PROJECT_OF_THE_KEY.toString());
    }

    private String filled(String line) {
        return Pattern.compile("\\{(\\w+)}")
                .matcher(line)
                .replaceAll(name -> ids.get(name.group(1)).toString());
    }

    private static String stored() {
        return Stream.of("reward%", "reservation", "pool", "project", "access_key")
                .map(database::dump)
                .collect(joining());
    }
}
