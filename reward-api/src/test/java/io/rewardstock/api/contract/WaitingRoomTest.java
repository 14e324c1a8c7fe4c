package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.reservation.Item;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WaitingRoomTest extends ContractTest {
    @Test
    void turnsComeInOrderAsHoldsAndAPartyThatDoesNotFitKeepsItsPlace() {
        UUID reward = shop.reward(3);
        shop.room(reward, 0, null).ok();
        List<Funding> line = Stream.of(2, 2, 1, 1)
                .map(party -> shop.funding(reward, party).waiting())
                .toList();
        assertThat(line.get(3).turn().ok().at("/ahead")).isEqualTo("3");
        line.get(0).confirm().conflict("RESERVATION_NOT_HELD");

        shop.room(reward, 9, null).ok();

        line.get(2).becomes("PENDING");
        assertThat(line.stream().map(Funding::status)).containsExactly("PENDING", "WAITING", "PENDING", "WAITING");
        assertThat(line.get(1).turn().at("/soldOut")).isEqualTo("false");
        line.get(0).confirm().ok();
        assertThat(List.of(line.get(1).turn().at("/soldOut"), line.get(3).turn().at("/soldOut")))
                .containsExactly("true", "false");
        line.get(0).restore().ok();
        line.get(1).becomes("PENDING");
        assertThat(line.get(3).status()).isEqualTo("WAITING");
    }

    @Test
    void noMoreThanMaxActiveHoldAtOnceAndLeavingFreesAPlace() {
        UUID hall = shop.hall("A", 6);
        shop.room(hall, 1, null).ok();
        Funding first = shop.funding(hall, 2);
        assertThat(first.join().ok().seats()).hasSize(2);
        Funding leaver = shop.funding(hall, 1).waiting();
        Funding third = shop.funding(hall, 1).waiting();

        third.waiting();
        assertThat(third.again().join().conflict("ALREADY_WAITING").at("/fundingId"))
                .isEqualTo(third.id().toString());
        third.by(randomUUID()).turn().refused(403, "FORBIDDEN");
        leaver.restore().ok();
        first.confirm().ok();

        assertThat(third.becomes("PENDING").seats()).hasSize(1);
        assertThat(api.get(Shop.path(hall) + "/waiting-room").body())
                .isEqualTo("{\"maxActive\":1,\"graceSeconds\":null,\"waiting\":0,\"active\":1}");
    }

    @Test
    void earlyJoinersAreShuffledAndLaterOnesFollow() {
        UUID reward = shop.reward(0, "opensAt", clock.inSeconds(5));
        shop.room(reward, 1, null).ok();
        List<Funding> early = Stream.generate(() -> shop.funding(reward, 1).waiting())
                .limit(16)
                .toList();
        assertThat(early.stream().map(fan -> fan.turn().at("/ahead"))).containsOnly("15");

        clock.advanceSeconds(5);
        Funding late = shop.funding(reward, 1).waiting();

        List<Integer> inOrder = IntStream.range(0, 16).boxed().toList();
        assertThat(early.stream()
                        .map(fan -> Integer.valueOf(fan.turn().at("/ahead")))
                        .toList())
                .containsExactlyInAnyOrderElementsOf(inOrder)
                .isNotEqualTo(inOrder);
        assertThat(late.turn().at("/ahead")).isEqualTo("16");
    }

    @Test
    void pagesOfWaitersForASoldOutOptionHideNobody() {
        UUID reward =
                shop.reward(9, "options", List.of(Api.json("name", "M", "totalQuantity", 0), Api.json("name", "L")));
        shop.room(reward, 0, null).ok();
        Item soldOut = new Item(reward, UUID.fromString(shop.option(reward, 0)), 1, List.of(), false);
        node.bean(RewardStockService.class)
                .executeJob(
                        Stream.generate(() -> new Join(randomUUID(), Caller.service(randomUUID()), List.of(soldOut)))
                                .limit(1_100)
                                .toList());
        Funding fits =
                shop.funding(reward, 1, "optionId", shop.option(reward, 1)).waiting();
        assertThat(fits.turn().body())
                .isEqualTo("{\"status\":\"WAITING\",\"ahead\":1100,\"soldOut\":false,\"pollAfterSeconds\":6}");

        shop.room(reward, 1, null).ok();

        fits.becomes("PENDING");
    }

    @Test
    void aWaiterWhoStoppedAskingIsDroppedAtTheirTurn() {
        UUID reward = shop.reward(5);
        shop.room(reward, 0, 3).ok();
        Funding gone = shop.funding(reward, 1).waiting();
        Funding present = shop.funding(reward, 1).waiting();
        for (int second = 0; second < 5; second++) {
            node.bean(TurnQueries.class).flush();
            clock.advanceSeconds(1);
            present.turn().ok();
        }
        node.bean(TurnQueries.class).flush();

        shop.room(reward, 5, 3).ok();

        present.becomes("PENDING");
        assertThat(gone.read().at("/refusal/code")).isEqualTo("WAIT_ABANDONED");
    }

    @Test
    void timeInWhichNoNodeAnsweredDoesNotCountAgainstAWaiter() {
        UUID reward = shop.reward(5);
        shop.room(reward, 0, 3).ok();
        Funding waiter = shop.funding(reward, 1).waiting();

        clock.advanceSeconds(60);
        shop.room(reward, 5, 3).ok();

        waiter.becomes("PENDING");
    }

    @Test
    void aPollIsStoredBeforeItIsAnsweredSoThatItOutlivesItsNode() {
        UUID reward = shop.reward(5);
        shop.room(reward, 0, 10).ok();
        Funding fan = shop.funding(reward, 1).waiting();

        for (int poll = 0; poll < 4; poll++) {
            clock.advanceSeconds(1);
            fan.turn().ok();
            assertThat(cluster.database()
                            .sql()
                            .queryForObject(
                                    "select asked_at from waiter where funding_id = ?", OffsetDateTime.class, fan.id())
                            .toInstant())
                    .isEqualTo(clock.instant());
        }
    }

    @Test
    void closingTheRoomOrTheSaleTurnsWaitersAway() {
        UUID closedByHand = shop.reward(1);
        UUID closedByTime = shop.reward(1, "closesAt", clock.inSeconds(5));
        List<Funding> waiters = Stream.of(closedByHand, closedByTime)
                .map(reward -> {
                    shop.room(reward, 0, null).ok();
                    return shop.funding(reward, 1).waiting();
                })
                .toList();

        api.call("DELETE", Shop.path(closedByHand) + "/waiting-room", null).expect(204);
        clock.advanceSeconds(5);

        assertThat(waiters.stream().map(waiter -> waiter.becomes("REJECTED").at("/refusal/code")))
                .containsOnly("SALE_CLOSED");
        api.get(Shop.path(closedByHand) + "/waiting-room").refused(404, "WAITING_ROOM_NOT_FOUND");
        assertThat(shop.funding(closedByHand, 1).join().ok().at("/status")).isEqualTo("PENDING");
    }

    @Test
    void leavingToPayKeepsOnlyThePlacesOfThatProject() {
        UUID user = randomUUID();
        record Wait(Shop shop, Api page, UUID reward, String fundingId) {}
        List<Wait> waits = Stream.of(shop, new Shop(api))
                .map(each -> {
                    UUID reward = each.reward(1);
                    each.room(reward, 0, 10).ok();
                    Api page = api.bearing(each.backerSession(user).at("/token"));
                    return new Wait(
                            each,
                            page,
                            reward,
                            page.post(
                                            "/api/waits",
                                            Api.json("key", randomUUID(), "items", List.of(Funding.item(reward, 1))))
                                    .ok()
                                    .at("/fundingId"));
                })
                .toList();

        waits.get(0).page().post("/api/away", null).expect(204);

        assertThat(waits)
                .map(wait -> cluster.database()
                        .sql()
                        .queryForObject(
                                "select asked_at > ?::timestamptz from waiter where funding_id = ?::uuid",
                                Boolean.class,
                                clock.inSeconds(60),
                                wait.fundingId()))
                .containsExactly(true, false);
    }
}
