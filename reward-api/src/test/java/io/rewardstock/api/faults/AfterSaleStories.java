package io.rewardstock.api.faults;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What happens to units once they are sold, and to people and projects once they have had their day. */
final class AfterSaleStories {
    /** The people who were erased, and the fundings that named them. */
    final Set<String> erased = ConcurrentHashMap.newKeySet();

    /** The fundings of projects that were deleted. */
    final Set<String> deleted = ConcurrentHashMap.newKeySet();

    private final Traffic traffic;
    private final Shop shop;
    private final UUID gala;
    private final UUID shirt;
    private final List<String> sizes;

    AfterSaleStories(Traffic traffic) {
        this.traffic = traffic;
        shop = traffic.shop;
        gala = shop.hall("A", 7, "holdSeconds", 3);
        shirt = shop.reward(
                4, "holdSeconds", 3, "options", List.of(json("name", "M"), json("name", "XL", "additionalPrice", 500)));
        sizes = shop.read(shirt).each("/options", "optionId");
    }

    void begin() {
        traffic.addBuyer(this::aGiftAndTwoDoors);
        traffic.addBuyer(this::aGiftAndTwoDoors);
        traffic.addBuyer(this::aSwapAndAnErasure);
        traffic.addBuyer(this::aCancelledNightOfADeletedProject);
        traffic.addBuyer(this::aShowCalledOffAfterAScan);
    }

    private void aGiftAndTwoDoors(Random random) {
        Funding party = shop.funding(gala, 3);
        Funding friend = shop.funding();
        if (!traffic.buys(party, random)) {
            return;
        }
        traffic.send(party, random, each -> each.transferPart(friend, item(gala, 1)), false);
        List<UUID> scans = List.of(randomUUID(), randomUUID());
        Random otherDoor = new Random(random.nextLong());
        CompletableFuture<Answer> other =
                traffic.beside(() -> traffic.send(party, otherDoor, each -> each.redeem(scans.get(1)), false));
        int winner = traffic.send(party, random, each -> each.redeem(scans.get(0)), false)
                                .status()
                        == 200
                ? 0
                : 1;
        other.join();
        // It is refused while its seats are used.
        traffic.send(party, random, Funding::restore, false);
        traffic.send(party, random, each -> each.unredeem(scans.get(winner)), false);
        List.of(party, friend).forEach(each -> traffic.send(each, random, Funding::restore, false));
    }

    private void aSwapAndAnErasure(Random random) {
        Funding funding = shop.funding(shirt, 1, "optionId", sizes.get(0));
        UUID heir = randomUUID();
        if (!traffic.buys(funding, random)) {
            return;
        }
        String paid = traffic.resend(random, node -> funding.via(node).read()).at("/reservedItems/0/reservationId");
        traffic.send(
                funding,
                random,
                each -> each.changeAt(2, item(shirt, 1, "optionId", sizes.get(1), "keepPriceOf", paid)),
                false);
        traffic.send(funding, random, each -> each.transfer(heir), false);
        traffic.send(funding.by(heir), random, Funding::restore, false);
        erased.addAll(List.of(funding.id().toString(), funding.user().toString()));
        traffic.insist(() -> shop.api().call("DELETE", "/internal/users/" + funding.user(), null));
    }

    private void aCancelledNightOfADeletedProject(Random random) {
        Shop venue = new Shop(shop.api());
        List<UUID> nights = List.of(randomUUID(), randomUUID());
        nights.forEach(night -> traffic.insist(() ->
                venue.api().post("/internal/rewards", venue.rewardBody(9, "rewardId", night, "holdSeconds", null))));
        List<Funding> fundings =
                List.of(venue.funding(nights.get(0), 1), venue.funding(item(nights.get(0), 2), item(nights.get(1), 1)));
        fundings.forEach(each -> traffic.buys(each, random));
        traffic.insist(() -> venue.cancel(nights.get(0)));
        traffic.send(fundings.get(0), random, each -> each.redeem(nights.get(0)), false);
        if (random.nextBoolean()) {
            traffic.insist(() -> venue.cancel(nights.get(1)));
            // The feed's reader is not waited for, so it must have these before they go.
            for (Funding each : fundings) {
                traffic.awaitEvent(each, "RESTORED");
                deleted.add(each.id().toString());
            }
            traffic.insist(venue::delete);
        }
    }

    private void aShowCalledOffAfterAScan(Random random) {
        Shop venue = new Shop(shop.api());
        UUID night = randomUUID();
        UUID scan = randomUUID();
        traffic.insist(() ->
                venue.api().post("/internal/rewards", venue.rewardBody(4, "rewardId", night, "holdSeconds", null)));
        Funding party = venue.funding(night, 4);
        traffic.buys(party, random);
        traffic.send(party, random, each -> each.redeem(scan, item(night, 1)), false);
        boolean refundRedeemed = random.nextBoolean();
        traffic.insist(() -> venue.api()
                .call(
                        "PUT",
                        Shop.path(night) + "/ending",
                        json("outcome", "CANCELLED", "refundRedeemed", refundRedeemed)));
        traffic.awaitEvent(party, "CHANGED");
        traffic.send(party, random, each -> each.unredeem(scan), false);
        traffic.awaitEvent(party, "RESTORED");
    }

    /** An event as it stays, which for an erased person's is without the ids. */
    JsonNode lasting(JsonNode event) {
        if (!erased.contains(event.path("fundingId").asString())) {
            return event;
        }
        ObjectNode copy = ((ObjectNode) event.deepCopy()).remove(List.of("userId", "fromUserId"));
        copy.path("billing").forEach(entry -> ((ObjectNode) entry).remove("payerUserId"));
        return copy;
    }
}
