package io.rewardstock.api.support;

import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An operator with a project of their own. */
public record Shop(Api api, UUID projectId) {
    public Shop(Api api) {
        this(api, randomUUID());
    }

    public Map<String, Object> rewardBody(Integer total, Object... terms) {
        Map<String, Object> body =
                Api.json("projectId", projectId, "name", "한정판 LP", "price", 30_000, "totalQuantity", total);
        body.putAll(Api.json(terms));
        return body;
    }

    public UUID reward(Integer total, Object... terms) {
        return UUID.fromString(api.post("/internal/rewards", rewardBody(total, terms))
                .expect(201)
                .at("/rewardId"));
    }

    public UUID pool(int total, Object... terms) {
        Map<String, Object> body = Api.json("projectId", projectId, "name", "Pressing", "totalQuantity", total);
        body.putAll(Api.json(terms));
        return UUID.fromString(api.post("/internal/pools", body).expect(201).at("/poolId"));
    }

    public static List<Object> draws(UUID pool, int units) {
        return List.of(Api.json("poolId", pool, "units", units));
    }

    /** As available/held/sold. */
    public String poolStock(UUID pool) {
        Answer now = api.get("/internal/pools/" + pool).ok();
        return now.at("/available") + "/" + now.at("/held") + "/" + now.at("/sold");
    }

    public String project() {
        return "/internal/projects/" + projectId;
    }

    /** With no {@code payBy} it fails. */
    public Answer end(String payBy) {
        return api.call(
                "PUT", project() + "/ending", Api.json("outcome", payBy == null ? "FAILED" : "FUNDED", "payBy", payBy));
    }

    public Answer settled() {
        return settled(project());
    }

    public Answer delete() {
        return api.call("DELETE", project(), null);
    }

    /** Reserves and confirms a unit for each of so many users. */
    public void sell(UUID reward, int count) {
        for (int sold = 0; sold < count; sold += 500) {
            List<Funding> some = Stream.generate(() -> funding(reward, 1))
                    .limit(Math.min(500, count - sold))
                    .toList();
            for (String type : List.of("RESERVE", "CONFIRM")) {
                assertThat(api.post(
                                        "/internal/reservations/batch",
                                        Api.json(
                                                "commands",
                                                some.stream()
                                                        .map(each -> Api.json(
                                                                "type",
                                                                type,
                                                                "userId",
                                                                each.user(),
                                                                "fundingId",
                                                                each.id(),
                                                                "items",
                                                                type.equals("RESERVE") ? each.items() : null))
                                                        .toList()))
                                .each("/results", "status"))
                        .containsOnly("200");
            }
        }
    }

    /** As an order of 2020, with more of the command's fields in turn. */
    public Answer imports(Funding order, Object... more) {
        Map<String, Object> command = Api.json(
                "type",
                "IMPORT",
                "userId",
                order.user(),
                "fundingId",
                order.id(),
                "items",
                order.items(),
                "createdAt",
                "2020-03-01T09:00:00Z");
        command.putAll(Api.json(more));
        return api.post("/internal/reservations/batch", Api.json("commands", List.of(command)));
    }

    /** The project's entries, once the list has caught up with the totals. */
    public Answer billing(String filter) {
        String query = "?projectId=" + projectId + filter;
        long exported =
                api.get("/internal/billing.csv" + query).ok().body().lines().count() - 1;
        return await().pollDelay(Duration.ZERO)
                .until(
                        () -> api.get("/internal/billing" + query + "&limit=1000")
                                .ok(),
                        page -> page.json().at("/items").size() == exported);
    }

    public Answer cancel(UUID reward) {
        return api.call("PUT", path(reward) + "/ending", Api.json("outcome", "CANCELLED"));
    }

    /** The project or reward at this path, once its ending has reached all that it can. */
    public Answer settled(String path) {
        return await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(60))
                .until(
                        () -> api.get(path),
                        answer -> answer.at("/ending/remaining").equals("0"));
    }

    /** Its seats are A-1, A-2 and so on, a row for each letter. */
    public UUID hall(String rows, int seatsARow, Object... terms) {
        UUID reward = reward(0, terms);
        loadPlan(
                        reward,
                        "row,number\n"
                                + rows.chars()
                                        .boxed()
                                        .flatMap(row -> IntStream.rangeClosed(1, seatsARow)
                                                .mapToObj(number -> Character.toString(row) + "," + number))
                                        .collect(joining("\n")))
                .ok();
        return reward;
    }

    /** Row A is of category R and row B of S, and B-1 is accessible. Its options are adult and child in R, and adult in S. */
    public UUID theatre(int seatsARow, Object... terms) {
        UUID reward = reward(
                0,
                Stream.concat(
                                Stream.of(terms),
                                Stream.of(
                                        "options",
                                        List.of(
                                                Api.json("name", "Adult", "category", "R", "additionalPrice", 20_000),
                                                Api.json("name", "Child", "category", "R"),
                                                Api.json("name", "Adult", "category", "S"))))
                        .toArray());
        loadPlan(reward, "row,number,category,accessible\nA,1-%1$d,R\nB,1,S,yes\nB,2-%1$d,S".formatted(seatsARow))
                .ok();
        return reward;
    }

    /** The largest that a reservation can be: 50 items of 100 seats, whose labels take over 3 MB. */
    public Funding largestFunding() {
        UUID hall = reward(0, "holdSeconds", null);
        loadPlan(hall, "section,row,number\n" + "𠮷".repeat(190) + ",A,1-5000").ok();
        return funding(Collections.nCopies(50, Funding.item(hall, 100)).toArray(Map<?, ?>[]::new));
    }

    /** With no seats named, one to be picked. */
    public Map<String, Object> ticket(UUID hall, int option, String... seats) {
        return Funding.item(hall, Math.max(1, seats.length), "optionId", option(hall, option), "seats", List.of(seats));
    }

    public Answer block(UUID hall, String... seats) {
        return api.post(path(hall) + "/seats/block", Api.json("seats", List.of(seats)));
    }

    public Answer unblock(UUID hall, String... seats) {
        return api.post(path(hall) + "/seats/unblock", Api.json("seats", List.of(seats)));
    }

    public Answer loadPlan(UUID reward, Object plan) {
        return api.with("Content-Type", "text/csv").call("PUT", path(reward) + "/seats", plan);
    }

    public Answer read(UUID reward) {
        return api.get(path(reward));
    }

    public Answer patch(UUID reward, Object... fields) {
        return api.with("Content-Type", "application/merge-patch+json").call("PATCH", path(reward), Api.json(fields));
    }

    public Answer room(UUID reward, int maxActive, Integer graceSeconds) {
        return api.call(
                "PUT", path(reward) + "/waiting-room", Api.json("maxActive", maxActive, "graceSeconds", graceSeconds));
    }

    public String option(UUID reward, int index) {
        return read(reward).at("/options/" + index + "/optionId");
    }

    /** As available/held/sold. */
    public String stock(UUID reward) {
        Answer now = read(reward).ok();
        return now.at("/available") + "/" + now.at("/held") + "/" + now.at("/sold");
    }

    public List<String> seatStatuses(UUID reward) {
        return api.get(path(reward) + "/seats").ok().each("/seats", "status");
    }

    public Funding funding(Map<?, ?>... items) {
        return new Funding(api, randomUUID(), randomUUID(), List.of((Object[]) items));
    }

    /** A fresh user's funding of one item. */
    public Funding funding(UUID reward, int quantity, Object... more) {
        return funding(Funding.item(reward, quantity, more));
    }

    public Answer backerSession(UUID user) {
        return api.post(
                        "/internal/backer-sessions",
                        Api.json("userId", user, "projectId", projectId, "checkoutUrl", api.url("/checkout?from=page")))
                .ok();
    }

    public void audit() {
        assertThat(api.get("/internal/audit?projectId=" + projectId).ok().body())
                .isEqualTo("{\"consistent\":true,\"discrepancies\":[]}");
    }

    public static String path(UUID reward) {
        return "/internal/rewards/" + reward;
    }
}
