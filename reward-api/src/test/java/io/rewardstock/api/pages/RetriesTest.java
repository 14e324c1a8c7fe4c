package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A retry does it once, and nothing chosen does nothing. */
@Slow
class RetriesTest extends Pages {
    @Test
    void aGiftWhoseAnswerWasLostIsGivenOnce() throws IOException {
        Funding pair =
                shop.funding(Funding.seats(shop.hall("A", 2), "A-1", "A-2")).paid();
        desktop.open(site.url("/console/#/reservations/" + pair.id()));
        desktop.click("#transfer .fields label.check");
        desktop.loseAnswers(1);
        desktop.type("[name=toUserId]", user + "" + Keys.ENTER);
        desktop.press("Transfer");
        desktop.sees(".unanswered", "may have worked");
        desktop.press("Try again");
        desktop.sees("#reservation", user.toString());
        assertThat(own("CONFIRMED").read().seats()).containsExactly("A-1");
        assertThat(pair.read().at("/userId")).isEqualTo(pair.user().toString());
    }

    @Test
    void aHouseBookingWhoseHoldRanOutSaysSo() {
        UUID hall = shop.hall("A", 2, "holdSeconds", 5);
        desktop.open(site.url("/console/#/rewards/" + hall + "/seats"));
        desktop.click(Browser.seat("A-1"));
        desktop.loseAnswers(1);
        desktop.type("[name=guest]", "Conductor" + Keys.ENTER);
        desktop.press("Book the selected seats");
        desktop.sees(".unanswered", "may have worked");
        clock.advanceSeconds(5);
        await().until(() -> shop.stock(hall).equals("2/0/0"));
        desktop.press("Try again");
        desktop.sees(".notices", "has ended");
        desktop.click("#house button");
        desktop.sees("dialog", "A-1");
        desktop.press("Book the selected seats");
        desktop.seesSeat("A-1", "sold");
    }

    @Test
    void onlyWhatIsChosenIsShipped() {
        UUID shirt = shop.reward(9);
        UUID other = shop.reward(9, "name", "Other");
        Funding order = shop.funding(shirt, 2).paid();
        desktop.open(site.url("/console/#/reservations/" + order.id()));
        desktop.type("#redeem [type=number]", "0" + Keys.ENTER);
        desktop.sees(".notices", "Choose which first");
        desktop.type("#redeem [type=number]", "1");
        order.change(Funding.item(other, 2)).ok();
        desktop.sees("#redeem", "Other");
        desktop.click("#redeem .primary");
        desktop.sees(".notices", "Choose which first");
        desktop.type("#redeem [type=number]", "1" + Keys.ENTER);
        desktop.sees(".notices", "Marked as redeemed");
        desktop.click("#redeem .primary");
        desktop.sees(".notices", "Choose which first");
        assertThat(order.read().at("/reservedItems/0/redeemed")).isEqualTo("1");
    }

    @Test
    void aTickWhoseSeatHasMovedDoesNotExist() {
        UUID hall = shop.hall("A", 3);
        Funding pair = shop.funding(Funding.seats(hall, "A-1", "A-2")).paid();
        desktop.open(site.url("/console/#/reservations/" + pair.id()));
        desktop.click("#transfer .fields label.check");
        pair.change(Funding.seats(hall, "A-2", "A-3")).ok();
        desktop.sees("#transfer", "A-3");

        desktop.click("#transfer .fields label.check");
        desktop.type("[name=toUserId]", user + "" + Keys.ENTER);
        desktop.press("Transfer");

        assertThat(own("CONFIRMED").read().seats()).containsExactly("A-2");
    }
}
