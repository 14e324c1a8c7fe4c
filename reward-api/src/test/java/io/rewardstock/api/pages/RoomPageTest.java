package io.rewardstock.api.pages;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@Slow
class RoomPageTest extends Pages {
    @Test
    void aTurnLeadsToItsSeatsOnceAndIsNotClaimedAfterItEnds() throws IOException {
        UUID hall = shop.hall("A", 3, "name", "Soundcheck", "holdSeconds", 30);
        shop.room(hall, 0, null).ok();
        Funding first = shop.funding(hall, 1).waiting();
        desktop.open(link(user));
        desktop.type(".quantity", "4");
        desktop.sees(".obstacle", "only 3 in all");
        desktop.type(".quantity", "1");
        desktop.doubleClick(".order button");
        desktop.sees(".ahead", "1 ahead of you");
        desktop.sees(".basket", "paused");
        desktop.picture("waiting");
        phone.open(link(randomUUID()));
        phone.type(".quantity", "3");
        phone.press("대기열 참여");
        phone.sees(".dock", "일시 정지 · 내 앞에 2팀");
        phone.picture("waiting-phone");

        shop.room(hall, 5, null).ok();
        desktop.sees(".notices", "It is your turn");
        String mine = own("PENDING").read().seats().get(0);
        desktop.seesSeat(mine, "mine");
        desktop.picture("turn");
        desktop.click(".seat.free");
        desktop.seesSeat(mine, "free");
        first.confirm().ok();
        phone.sees(".basket", "남은 수량이 3개보다 적어");
        assertThat(shop.stock(hall)).isEqualTo("1/1/1");

        clock.advanceSeconds(30);
        desktop.sees(".basket", "Time ran out");
        assertThat(desktop.run("return document.body.innerText")).asString().doesNotContain("your turn");
    }

    @Test
    void aClosedRoomIsNotAClosedSaleAndALostPlaceIsToldBesideAnotherPick() throws IOException {
        UUID record = shop.reward(5);
        UUID visit = shop.reward(5, "name", "Visit");
        shop.room(visit, 0, null).ok();
        desktop.open(link(user));
        desktop.click(card(record) + "button");
        desktop.click(card(visit) + "button");
        desktop.sees(".ahead", "You are first in line");

        shop.api().call("DELETE", Shop.path(visit) + "/waiting-room", null).expect(204);

        desktop.sees(".is-rejected", "no longer waiting for Visit. Its waiting room was closed, but the sale goes on");
        desktop.sees(".is-rejected .badge", "Wait ended");
        desktop.sees(".is-pending", "Check out");
        desktop.picture("room-closed");
    }
}
