package io.rewardstock.api.input;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** What follows a reserve, and every query string, meets damaged requests. None may give a 5xx, and the books must still add up. */
class SaleFuzzTest {
    private record Request(String method, String path, UUID user, Object body) {}

    private final Mutations mutations = new Mutations();
    private final Api api = Cluster.shared().node(Profile.BATCHED).api();
    private final Shop shop = new Shop(api);
    private final UUID reward = shop.reward(null, "holdSeconds", null);
    private final UUID hall = shop.hall("AB", 9);
    private final UUID otherHall = shop.hall("BC", 9);
    private final Set<Integer> statuses = new HashSet<>();

    @Test
    void damagedBodiesAreAcceptedOrRefusedByName() {
        List<Supplier<Request>> requests = List.of(
                () -> afterPaying(
                        "POST",
                        "/transfer",
                        json(
                                "toUserId",
                                randomUUID(),
                                "expectedRevision",
                                2,
                                "reason",
                                "A gift",
                                "bypass",
                                List.of("PURCHASE_LIMIT"))),
                () -> afterPaying(
                        "POST",
                        "/transfer",
                        json(
                                "toUserId",
                                randomUUID(),
                                "newFundingId",
                                randomUUID(),
                                "items",
                                List.of(item(reward, 2)))),
                () -> afterPaying(
                        "POST",
                        "/redemptions",
                        json(
                                "redemptionId",
                                randomUUID(),
                                "reason",
                                "Parcel 1",
                                "items",
                                List.of(item(reward, 1, "seats", List.of())))),
                () -> afterPaying(
                        "PUT",
                        "/items",
                        json(
                                "items",
                                List.of(item(reward, 2, "itemAmount", 7)),
                                "expectedAmount",
                                7,
                                "reason",
                                "Bad view")),
                () -> batch(command(
                        "IMPORT",
                        shop.funding(),
                        "reference",
                        "ORD-1",
                        "createdAt",
                        "2020-03-01T09:00:00Z",
                        "confirmedAt",
                        "2020-03-02T09:00:00Z",
                        "items",
                        List.of(item(reward, 2, "itemAmount", 4_400)))),
                () -> batch(command(
                        "IMPORT",
                        shop.funding(),
                        "createdAt",
                        "2020-03-01T09:00:00Z",
                        "expiresAt",
                        "2090-01-01T00:00:00Z",
                        "items",
                        List.of(item(reward, 1, "itemAmount", 0)))),
                () -> batch(
                        command(
                                "RESERVE",
                                shop.funding(),
                                "items",
                                List.of(item(reward, 1, "itemAmount", 5)),
                                "reference",
                                "x"),
                        command("CONFIRM", shop.funding(reward, 1).held(), "expectedAmount", 30_000)),
                () -> batch(
                        command("REDEEM", paid(), "redemptionId", randomUUID()),
                        command("RESTORE", shop.funding(), "reason", "Declined")),
                this::settledChangeOfAGift,
                this::changeFromAHold,
                () -> {
                    Funding paid = paid();
                    return batch(command(
                            "RESTORE", paid, "settled", true, "payerFundingId", paid.id(), "payerUserId", paid.user()));
                },
                () -> batch(command(
                        "IMPORT",
                        shop.funding(),
                        "createdAt",
                        "2020-03-01T09:00:00Z",
                        "confirmedAt",
                        "2020-03-02T09:00:00Z",
                        "refunds",
                        List.of(
                                json("amount", 400, "at", "2020-03-03T09:00:00Z"),
                                json("amount", 1, "at", "2020-03-04T09:00:00Z")),
                        "restoredAt",
                        "2020-03-05T09:00:00Z",
                        "items",
                        List.of(item(reward, 2, "itemAmount", 4_400)))),
                () -> new Request(
                        "POST",
                        "/internal/rewards/reserve-stock",
                        randomUUID(),
                        json(
                                "fundingId",
                                randomUUID(),
                                "sameSeats",
                                true,
                                "items",
                                List.of(item(hall, 2), item(otherHall, 2)))),
                () -> new Request(
                        "PUT",
                        Shop.path(scanned(shop)) + "/ending",
                        randomUUID(),
                        json("outcome", "CANCELLED", "refundRedeemed", true)),
                () -> {
                    Shop failing = new Shop(api);
                    scanned(failing);
                    return new Request(
                            "PUT",
                            failing.project() + "/ending",
                            randomUUID(),
                            json("outcome", "FAILED", "refundRedeemed", true));
                });
        for (Supplier<Request> each : requests) {
            Request whole = each.get();
            Answer answer = api.with("X-User-Id", whole.user()).call(whole.method(), whole.path(), whole.body());
            assertThat(answer.ok().body()).as("undamaged").doesNotContain("\"problem\"");
        }

        for (int round = 0; round < Mutations.ROUNDS / 3; round++) {
            Request request = requests.get(round % requests.size()).get();
            byte[] body = mutations.mutate(JsonMapper.shared().writeValueAsString(request.body()));
            send(new Request(request.method(), request.path(), request.user(), body), new String(body, UTF_8));
        }

        assertThat(statuses).contains(200, 400);
        api.get(shop.project() + "/summary").ok();
        api.get("/internal/billing.csv?projectId=" + shop.projectId()).ok();
        shop.audit();
    }

    @Test
    void damagedQueryStringsAreAcceptedOrRefusedByName() {
        Funding paid = paid();
        paid();
        String project = "projectId=" + shop.projectId();
        String period = "&from=2020-01-01T00:00:00Z&before=2090-01-01T00:00:00Z";
        String reservations =
                project + "&rewardId=" + reward + "&userId=" + paid.user() + "&status=CONFIRMED&reference=x";
        String entries = project + "&payerFundingId=" + paid.id() + "&payerUserId=" + paid.user()
                + "&cause=CONFIRMED&settled=true&cancelledRewardId=" + reward + period;
        shop.billing("");
        List<String> calls = List.of(
                "POST /internal/rewards/confirm-reservations/" + paid.id() + "?expectedAmount=90000",
                "POST /internal/rewards/restore-stock/" + paid.id() + "?expectedRevision=9&reason=Refund",
                "POST /internal/rewards/restore-stock/" + paid.id() + "?expectedRevision=9&settled=true&payerFundingId="
                        + paid.id() + "&payerUserId=" + paid.user(),
                "GET /internal/billing.csv?" + project + "&timeZone=Asia/Seoul",
                "GET " + shop.project() + "/summary.csv?timeZone=Asia/Seoul",
                "GET /console/refunds?" + entries,
                "GET /console/rewards/" + reward + "/stake?refundRedeemed=true",
                "GET /internal/reservations?" + reservations + "&limit=1" + cursor("/internal/reservations", project),
                "GET /internal/reservations.csv?" + reservations,
                "GET /internal/billing?" + entries + "&limit=1" + cursor("/internal/billing", project),
                "GET /internal/billing.csv?" + entries,
                "GET /internal/billing/totals?" + entries,
                "GET /internal/events?" + project + "&limit=1" + cursor("/internal/events", project),
                "GET /internal/rewards?" + project + "&limit=1" + cursor("/internal/rewards", project),
                "GET /internal/pools?" + project + "&limit=1",
                "GET /internal/projects?limit=1",
                "GET " + Shop.path(hall) + "/history?limit=1",
                "GET /internal/audit?" + project);
        for (String call : calls) {
            assertThat(send(request(call, paid), "")).as(call).isIn(200, 409);
        }

        for (int round = 0; round < Mutations.ROUNDS / 2; round++) {
            String[] pathAndQuery = calls.get(round % calls.size()).split("\\?", 2);
            send(request(pathAndQuery[0] + "?" + mutations.mutateQuery(pathAndQuery[1]), paid), "");
        }

        assertThat(statuses).contains(400);
        shop.audit();
    }

    private String cursor(String path, String filter) {
        return "&after=" + api.get(path + "?limit=1&" + filter).ok().at("/next");
    }

    private static Request request(String call, Funding by) {
        String[] methodAndPath = call.split(" ", 2);
        return new Request(methodAndPath[0], methodAndPath[1], by.user(), null);
    }

    private int send(Request request, String body) {
        Answer answer = api.with("Content-Type", "application/json")
                .with("X-User-Id", request.user())
                .call(request.method(), request.path(), request.body());

        assertThat(answer.status())
                .as("%s with %s: %s", request.path(), body, answer.body())
                .isIn(200, 400, 403, 404, 409, 413);
        if (answer.status() != 200) {
            assertThat(answer.at("/code")).matches("[A-Z_]+");
        } else if (request.path().endsWith("/batch")) {
            assertThat(answer.each("/results", "status")).as(body).noneMatch(status -> status.startsWith("5"));
        }
        statuses.add(answer.status());
        return answer.status();
    }

    private Funding paid() {
        return shop.funding(reward, 3).paid();
    }

    private Request settledChangeOfAGift() {
        Funding paid = paid();
        UUID friend = randomUUID();
        paid.transfer(friend).ok();
        return new Request(
                "PUT",
                paid.path() + "/items",
                friend,
                json(
                        "items",
                        List.of(item(reward, 2, "itemAmount", 7)),
                        "settled",
                        true,
                        "payerFundingId",
                        paid.id(),
                        "payerUserId",
                        paid.user()));
    }

    private Request changeFromAHold() {
        Funding paid = paid();
        Funding hold = shop.funding(reward, 1).by(paid.user()).held();
        return new Request(
                "PUT",
                paid.path() + "/items",
                paid.user(),
                json(
                        "fromHold",
                        hold.id(),
                        "expectedRevision",
                        2,
                        "expectedAmount",
                        120_000,
                        "items",
                        List.of(item(reward, 4))));
    }

    /** A reward with an order of two, of which one is used. */
    private static UUID scanned(Shop in) {
        UUID night = in.reward(2);
        in.funding(night, 2).paid().redeem(randomUUID(), item(night, 1)).ok();
        return night;
    }

    private Request afterPaying(String method, String route, Object body) {
        Funding paid = paid();
        return new Request(method, paid.path() + route, paid.user(), body);
    }

    private static Request batch(Object... commands) {
        return new Request("POST", "/internal/reservations/batch", randomUUID(), json("commands", List.of(commands)));
    }

    private static Map<String, Object> command(String type, Funding funding, Object... more) {
        Map<String, Object> command = json("type", type, "fundingId", funding.id(), "userId", funding.user());
        command.putAll(json(more));
        return command;
    }
}
