package io.rewardstock.api.support;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One backer's attempt, as the funding service would send it. */
public record Funding(Api api, UUID id, UUID user, List<Object> items) {
    public static Map<String, Object> item(UUID reward, int quantity, Object... more) {
        Map<String, Object> item = Api.json("rewardId", reward, "quantity", quantity);
        item.putAll(Api.json(more));
        return item;
    }

    public static Map<String, Object> seats(UUID reward, String... seats) {
        return item(reward, seats.length, "seats", List.of(seats));
    }

    public Funding by(UUID other) {
        return new Funding(api, id, other, items);
    }

    public Funding via(Api node) {
        return new Funding(node, id, user, items);
    }

    public Funding withItems(Object... others) {
        return new Funding(api, id, user, List.of(others));
    }

    /** The same user and items under a new id. */
    public Funding again() {
        return new Funding(api, randomUUID(), user, items);
    }

    public Funding held() {
        reserve().ok();
        return this;
    }

    public Funding waiting() {
        assertThat(join().ok().at("/status")).isEqualTo("WAITING");
        return this;
    }

    public Answer reserve() {
        return start("reserve-stock");
    }

    public Answer reserveAs(String reference) {
        return asUser().post(
                        "/internal/rewards/reserve-stock",
                        Api.json("fundingId", id, "items", items, "reference", reference));
    }

    public Answer queue() {
        return start("reserve-stock/queued");
    }

    public Answer join() {
        return start("join-waiting-room");
    }

    public Answer confirm() {
        return asUser().post("/internal/rewards/confirm-reservations/" + id, null);
    }

    public Answer confirm(Object expectedAmount) {
        return asUser().post(
                        "/internal/rewards/confirm-reservations/" + id + "?expectedAmount=" + expectedAmount, null);
    }

    public Answer restore() {
        return asUser().post("/internal/rewards/restore-stock/" + id, null);
    }

    public Answer extend() {
        return asUser().post(path() + "/extend", null);
    }

    public Answer change(Object... newItems) {
        return changeAt(null, newItems);
    }

    public Answer changeAt(Integer revision, Object... newItems) {
        return asUser().call(
                        "PUT", path() + "/items", Api.json("items", List.of(newItems), "expectedRevision", revision));
    }

    public Answer addHold(Funding hold, Integer revision, Object... newItems) {
        return asUser().call(
                        "PUT",
                        path() + "/items",
                        Api.json("items", List.of(newItems), "expectedRevision", revision, "fromHold", hold.id));
    }

    /** With no items, all that is left. */
    public Answer redeem(UUID redemptionId, Object... named) {
        return asUser().post(
                        path() + "/redemptions",
                        Api.json("redemptionId", redemptionId, "items", named.length == 0 ? null : List.of(named)));
    }

    public Answer unredeem(UUID redemptionId) {
        return asUser().call("DELETE", path() + "/redemptions/" + redemptionId, null);
    }

    public Answer transfer(UUID toUser) {
        return asUser().post(path() + "/transfer", Api.json("toUserId", toUser));
    }

    /** The named units become the other funding, of its user. */
    public Answer transferPart(Funding to, Object... named) {
        return asUser().post(
                        path() + "/transfer",
                        Api.json("toUserId", to.user, "newFundingId", to.id, "items", List.of(named)));
    }

    public Funding paid() {
        held().confirm().ok();
        return this;
    }

    public Answer turn() {
        return asUser().get(path() + "/turn");
    }

    public Answer read() {
        return api.get(path());
    }

    public String status() {
        return read().ok().at("/status");
    }

    public Answer becomes(String status) {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(status()).isEqualTo(status));
        return read();
    }

    public String path() {
        return "/internal/reservations/" + id;
    }

    private Answer start(String route) {
        return asUser().post("/internal/rewards/" + route, Api.json("fundingId", id, "items", items));
    }

    public Api asUser() {
        return api.with("X-User-Id", user);
    }
}
