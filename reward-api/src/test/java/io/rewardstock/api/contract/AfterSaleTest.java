package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static io.rewardstock.api.support.Funding.seats;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AfterSaleTest extends ContractTest {
    @Test
    void aGiftChangesTheOwnerAndNothingOfThePast() {
        UUID record = shop.reward(5, "purchaseLimitPerPerson", 1);
        Funding giver = shop.funding(record, 1).paid();
        UUID friend = randomUUID();
        UUID third = randomUUID();
        String before = giver.read().at("/history");

        giver.transfer(friend).ok();
        giver.by(friend).transfer(third).ok();

        Answer after = giver.read();
        assertThat(after.at("/history")).startsWith(before.substring(0, before.length() - 1));
        assertThat(after.each("/history", "userId"))
                .isEqualTo(Stream.of(giver.user(), giver.user(), friend, third)
                        .map(UUID::toString)
                        .toList());
        await().untilAsserted(() -> assertThat(new FeedReader(api, "&projectId=" + shop.projectId()).readOn())
                .extracting(event -> event.path("fromUserId").asString(""))
                .containsExactly("", "", giver.user().toString(), friend.toString()));
        giver.again().by(third).reserve().conflict("PURCHASE_LIMIT");
        giver.again().held();
    }

    @Test
    void aSeatThatChangesHandsIsNeverFreeForAWaiter() {
        UUID hall = shop.hall("A", 4);
        Funding giver = shop.funding(hall, 4).paid();
        shop.room(hall, 5, null).ok();
        Funding waiter = shop.funding(hall, 1).waiting();
        List<Funding> friends = Stream.generate(shop::funding).limit(6).toList();

        List<Answer> answers = Crowd.together(
                6,
                i -> Crowd.resending(() ->
                        giver.via(cluster.api(i)).transferPart(friends.get(i), seats(hall, "A-" + (1 + i % 2)))));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 2L, "NOT_IN_RESERVATION", 4L));
        assertThat(List.of(giver.read().at("/totalAmount"), waiter.status(), shop.stock(hall)))
                .containsExactly("60000", "WAITING", "0/0/4");
        assertThat(api.get("/internal/reservations?seat=A-1&rewardId=" + hall).at("/items/0/userId"))
                .isNotEqualTo(giver.user().toString());
    }

    @Test
    void ofManyDoorsOneLetsATicketIn() {
        Funding ticket = shop.funding(shop.hall("A", 2), 1).paid();

        List<Answer> answers = Crowd.together(8, i -> {
            UUID scan = randomUUID();
            return Crowd.resending(() -> ticket.via(cluster.api(i)).redeem(scan));
        });

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 1L, "ALREADY_REDEEMED", 7L));
        assertThat(ticket.restore().conflict("ALREADY_REDEEMED").at("/redeemedAt"))
                .isEqualTo(ticket.read().at("/redemptions/0/at"));
    }

    @Test
    void aWaveOfParcelsLeavesWhatIsStillToShip() {
        UUID record = shop.reward(9);
        UUID poster = shop.reward(9);
        Funding half = shop.funding(item(record, 2), item(poster, 1)).paid();
        Funding whole = shop.funding(record, 1).paid();
        String left = "/internal/reservations?unredeemed=true&";

        assertThat(api.post(
                                "/internal/reservations/batch",
                                json(
                                        "commands",
                                        List.of(
                                                json(
                                                        "type",
                                                        "REDEEM",
                                                        "userId",
                                                        half.user(),
                                                        "fundingId",
                                                        half.id(),
                                                        "redemptionId",
                                                        randomUUID(),
                                                        "items",
                                                        List.of(item(record, 2))),
                                                json(
                                                        "type",
                                                        "REDEEM",
                                                        "userId",
                                                        whole.user(),
                                                        "fundingId",
                                                        whole.id(),
                                                        "redemptionId",
                                                        randomUUID()))))
                        .each("/results", "status"))
                .containsExactly("200", "200");

        assertThat(api.get(left + "projectId=" + shop.projectId()).each("/items", "fundingId"))
                .containsExactly(half.id().toString());
        assertThat(api.get(left + "rewardId=" + record).at("/items")).isEqualTo("[]");
        assertThat(api.get("/internal/reservations.csv?unredeemed=true&projectId=" + shop.projectId())
                        .body()
                        .lines()
                        .skip(1))
                .singleElement()
                .asString()
                .contains(poster.toString())
                .contains(",KRW,0,,1,");
        assertThat(api.get(shop.project() + "/summary").each("/lines", "redeemed"))
                .containsExactly("3", "0");
    }

    @Test
    void aCancelledNightLeavesWhatWasUsedUntilThatIsUndone() {
        UUID friday = shop.hall("A", 4);
        UUID saturday = shop.hall("A", 4);
        UUID parking = shop.reward(5, "addOnTo", List.of(friday));
        Funding both = shop.funding(item(friday, 1), item(parking, 1), item(saturday, 1))
                .paid();
        Funding inside = shop.funding(friday, 1).paid();
        Funding parked = shop.funding(item(friday, 1), item(parking, 1)).paid();
        UUID scan = randomUUID();
        inside.redeem(scan).ok();
        parked.redeem(scan, item(parking, 1)).ok();
        assertThat(api.get("/console/rewards/" + friday + "/stake").at("/paid"))
                .isEqualTo("{\"reservations\":2,\"amount\":90000}");

        assertThat(shop.cancel(friday).ok().at("/status")).isEqualTo("CLOSED");

        assertThat(shop.settled(Shop.path(friday)).at("/ending/skipped")).isEqualTo("2");
        assertThat(both.read().each("/history", "totalAmount")).containsExactly("90000", "90000", "30000");
        assertThat(inside.unredeem(scan).ok().at("/status")).isEqualTo("RESTORED");
        assertThat(shop.cancel(friday).ok().at("/ending/skipped")).isEqualTo("1");
        shop.patch(friday, "closesAt", null).conflict("REWARD_ENDED");
    }

    @Test
    void aFailedProjectCountsWhatHasShippedAsSkipped() {
        UUID parcel = randomUUID();
        Funding shipped = shop.funding(shop.reward(9), 1).paid();
        shipped.redeem(parcel).ok();

        shop.end(null).ok();

        assertThat(shop.settled().at("/ending/skipped")).isEqualTo("1");
        shipped.unredeem(parcel).ok();
        assertThat(shop.settled().at("/ending/skipped")).isEqualTo("0");
        assertThat(api.get(shop.project() + "/summary").at("/refunded"))
                .isEqualTo("{\"reservations\":1,\"amount\":30000}");
    }

    @Test
    void aMalformedTransferOrCancellationNamesItsField() {
        UUID record = shop.reward(9);
        Funding giver = shop.funding(record, 2).paid();
        String transfer = giver.path() + "/transfer";

        giver.asUser().post(transfer, json()).invalid("toUserId");
        giver.asUser()
                .post(transfer, json("toUserId", randomUUID(), "items", List.of(item(record, 1))))
                .invalid("newFundingId");
        giver.asUser()
                .post(transfer, json("toUserId", randomUUID(), "newFundingId", randomUUID()))
                .invalid("items");
        giver.transferPart(giver, item(record, 1)).conflict("FUNDING_CONFLICT");
        api.call("PUT", Shop.path(record) + "/ending", json("outcome", "FAILED"))
                .invalid("outcome");
        api.call("PUT", Shop.path(record) + "/ending", json()).invalid("outcome");

        assertThat(giver.read().at("/revision") + shop.read(record).at("/ending"))
                .isEqualTo("2null");
    }
}
