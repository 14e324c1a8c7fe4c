package io.rewardstock.api.data;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static io.rewardstock.api.support.Funding.seats;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.sales.DecideQueued;
import io.rewardstock.domain.command.sales.Enqueue;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.reservation.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Fills a database with something of every kind, and writes down how the service answers about it. */
final class EveryFeature {
    /** Requests that change nothing, each with the answer it got, and what is needed to carry on selling. */
    record Notes(
            List<Exchange> exchanges,
            UUID projectId,
            UUID hall,
            UUID room,
            UUID waiter,
            UUID queued,
            UUID held,
            String backerToken) {}

    record Exchange(String method, String path, UUID user, Object body, JsonNode answer) {}

    private EveryFeature() {}

    static Notes build(Node node, MovableClock clock) {
        Api api = node.api();
        List<String> campaigns = Stream.of(
                        EveryCampaign.build(api, clock), EveryAfterSale.build(api), EveryAmount.build(api))
                .flatMap(List::stream)
                .toList();
        Shop shop = new Shop(api);
        Map<String, Object> shirtBody = shop.rewardBody(
                20,
                "rewardId",
                randomUUID(),
                "description",
                "Two\nlines",
                "purchaseLimitPerPerson",
                3,
                "opensAt",
                clock.inSeconds(-5),
                "closesAt",
                clock.inSeconds(9_999),
                "options",
                List.of(
                        json("name", "M", "totalQuantity", 5),
                        json("name", "XXL", "additionalPrice", 2_000),
                        json("name", "Dropped")));
        UUID shirt = UUID.fromString(api.post("/internal/rewards", shirtBody).at("/rewardId"));
        api.call("DELETE", Shop.path(shirt) + "/options/" + shop.option(shirt, 2), null)
                .ok();
        UUID pledge = shop.reward(null, "holdSeconds", null);
        UUID brief = shop.reward(1, "holdSeconds", 1);
        UUID hall = shop.reward(0);
        shop.loadPlan(hall, "section,row,number,position\n1층,B,02,2\n1층,A,1,1\n1층,B,01,1\n1층,A,2a,3\nBalcony,A,1,1")
                .ok();
        UUID room = shop.reward(5);
        shop.room(room, 1, null).ok();

        Funding expired = shop.funding(brief, 1).held();
        Funding cart = shop.funding(
                        item(shirt, 2, "optionId", shop.option(shirt, 1)), item(pledge, 7), seats(hall, "1층-A-1"))
                .held();
        clock.advanceSeconds(1);
        expired.becomes("EXPIRED");
        api.call("DELETE", Shop.path(brief), null).expect(204);
        cart.extend().ok();
        Funding sold = shop.funding(seats(hall, "1층-B-01")).held();
        sold.change(seats(hall, "1층-B-02")).ok();
        sold.confirm().ok();
        Funding overtaken = shop.funding();
        overtaken.restore().ok();
        Funding admitted = shop.funding(room, 1);
        admitted.join().ok();
        Funding waiter = shop.funding(room, 2).waiting();
        Funding queued = shop.funding();
        Funding rejected = shop.funding();
        RewardStockService service = node.bean(RewardStockService.class);
        service.executeJob(Stream.of(queued, rejected)
                .map(each -> new Enqueue(
                        each.id(),
                        Caller.service(each.user()),
                        List.of(new Item(hall, null, 1, List.of("1층-A-1"), each.equals(queued)))))
                .toList());
        service.executeJob(List.of(new DecideQueued(rejected.id())));
        String token = shop.backerSession(randomUUID()).at("/token");
        api.bearing(token)
                .post("/api/reservations", json("key", randomUUID(), "items", List.of(item(pledge, 1))))
                .ok();
        await().until(() -> api.get("/internal/events")
                .body()
                .contains("\"rewardId\":\"" + pledge + "\",\"optionId\":null,\"quantity\":1,"));

        List<Exchange> requests = new ArrayList<>();
        Stream.concat(
                        Stream.of(
                                "/internal/rewards",
                                "/internal/reservations",
                                "/internal/audit",
                                "/internal/events",
                                Shop.path(hall) + "/seats",
                                waiter.path() + "/turn",
                                "/internal/events?after="
                                        + api.get("/internal/events?limit=5").at("/next")),
                        Stream.of(expired, cart, sold, overtaken, admitted, waiter, queued, rejected)
                                .map(Funding::path))
                .forEach(path -> requests.add(new Exchange("GET", path, waiter.user(), null, null)));
        campaigns.forEach(path -> requests.add(new Exchange("GET", path, waiter.user(), null, null)));
        requests.add(new Exchange("POST", "/internal/rewards", cart.user(), shirtBody, null));
        requests.add(new Exchange(
                "POST",
                "/internal/rewards/reserve-stock",
                cart.user(),
                json("fundingId", cart.id(), "items", cart.items()),
                null));
        return new Notes(
                requests.stream()
                        .map(each -> new Exchange(each.method(), each.path(), each.user(), each.body(), ask(api, each)))
                        .toList(),
                shop.projectId(),
                hall,
                room,
                waiter.id(),
                queued.id(),
                cart.id(),
                token);
    }

    /** The node must be on a copy of that database, with a clock that has not moved yet. */
    static void verify(Notes notes, Node node, MovableClock clock) {
        Api api = node.api();
        Shop shop = new Shop(api, notes.projectId());
        Function<UUID, Funding> funding = id -> new Funding(api, id, id, List.of());
        notes.exchanges().forEach(exchange -> assertHas(ask(api, exchange), exchange.answer(), exchange.path()));
        assertThat(api.bearing(notes.backerToken())
                        .get("/api/reservations")
                        .ok()
                        .each("/items", "status"))
                .containsExactly("PENDING");

        shop.funding(seats(notes.hall(), "1층-B-02")).reserve().conflict("SEAT_TAKEN");
        assertThat(shop.funding(notes.hall(), 1).reserve().ok().seats()).containsExactly("1층-B-01");
        shop.room(notes.room(), 2, null).ok();
        funding.apply(notes.waiter()).becomes("PENDING");
        clock.advanceSeconds(31);
        assertThat(funding.apply(notes.queued()).becomes("PENDING").seats()).containsExactly("1층-A-2a");
        clock.advanceSeconds(600);
        funding.apply(notes.held()).becomes("EXPIRED");
        shop.audit();
    }

    private static JsonNode ask(Api api, Exchange exchange) {
        return api.with("X-User-Id", exchange.user())
                .call(exchange.method(), exchange.path(), exchange.body())
                .ok()
                .json();
    }

    /** A later release may add fields. A summary's {@code refunded} that was recorded with no {@code charged} left part refunds out. */
    static void assertHas(JsonNode actual, JsonNode recorded, String where) {
        if (recorded.has("refunded") && !recorded.has("charged")) {
            assertThat(actual.at("/charged/amount").asLong()
                            - actual.at("/refunded/amount").asLong())
                    .as(where)
                    .isEqualTo(recorded.at("/sold/amount").asLong());
            assertHas(actual, ((ObjectNode) recorded).deepCopy().without("refunded"), where);
        } else if (recorded.isObject()) {
            recorded.properties()
                    .forEach(field ->
                            assertHas(actual.path(field.getKey()), field.getValue(), where + "." + field.getKey()));
        } else if (recorded.isArray()) {
            assertThat(actual.size()).as(where).isEqualTo(recorded.size());
            IntStream.range(0, recorded.size())
                    .forEach(i -> assertHas(actual.path(i), recorded.path(i), where + "[" + i + "]"));
        } else {
            assertThat(actual.toString()).as(where).isEqualTo(recorded.toString());
        }
    }
}
