package io.rewardstock.api.pages;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The pages say what happened, and go on only when what came before has worked. */
@Slow
class TrueMessagesTest extends Pages {
    @Test
    void checkOutDoesNotLeaveWhenThePickBeforeItWasRefused() {
        UUID album = shop.reward(5, "name", "Album");
        UUID poster = shop.reward(1, "name", "Poster");
        desktop.open(link(user));
        desktop.click(card(album) + "button");
        desktop.sees(".is-pending", "Check out");
        desktop.holdWrites();

        desktop.click(card(poster) + "button");
        desktop.run(
                "[...document.querySelectorAll('.is-pending button, .is-pending a')].find(each => each.textContent.includes('Check out')).click()");
        shop.funding(poster, 1).paid();
        desktop.releaseWrites();

        desktop.sees(".notices", "There are not that many left");
        desktop.click(".is-pending [aria-label^='One more']");
        desktop.sees(".total", "₩60,000");
    }

    @Test
    void anUndoneScanIsNoPaymentAndAPaidLimitOffersNothingToRemove() {
        UUID album = shop.reward(5, "name", "Album", "purchaseLimitPerPerson", 1);
        UUID scan = randomUUID();
        desktop.open(link(user));
        desktop.click(card(album) + "button");
        Funding mine = own("PENDING");
        mine.confirm(30_000).ok();
        desktop.sees(".notices", "Your payment has arrived");

        mine.redeem(scan).ok();
        desktop.sees(".notices", "shipped or used");
        mine.unredeem(scan).ok();

        desktop.sees(".notices", "no longer marked as shipped or used");
        assertThat(desktop.text("body")).doesNotContain("Your payment has arrived", "Remove or move");
    }

    @Test
    void aPausedRoomSaysSoBeforeJoiningAndASoldOutSaleDoesNotGoOn() {
        UUID visit = shop.reward(1, "name", "Visit");
        Funding holder = shop.funding(visit, 1).held();
        shop.room(visit, 0, null).ok();
        desktop.open(link(user));
        desktop.sees(card(visit), "the room is paused");
        desktop.click(card(visit) + "button");
        desktop.sees(".ahead", "You are first in line");

        holder.confirm().ok();
        desktop.sees(card(visit), "Sold out");
        shop.api().call("DELETE", Shop.path(visit) + "/waiting-room", null).expect(204);

        desktop.sees(".is-rejected", "Its waiting room was closed.");
    }

    @Test
    void anExportByPartOfAUserIdSaysWhatItNeeds() {
        desktop.open(site.url("/console/#/reservations"));
        desktop.type("#filter [name=userId]", "2222");
        desktop.press("Export as CSV");

        desktop.sees(".notices", "needs the whole user id");
    }
}
