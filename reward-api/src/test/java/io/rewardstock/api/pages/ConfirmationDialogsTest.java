package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** No click costs a backer a pledge or a place unless it has said so. */
@Slow
class ConfirmationDialogsTest extends Pages {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tryingSomethingLeavesWhatHasBeenToCheckoutAlone(boolean inAnotherBrowser) throws IOException {
        UUID album = shop.reward(5, "name", "Album", "holdSeconds", null);
        UUID flash = shop.reward(5, "name", "Flash sale", "holdSeconds", 60);
        try (StandInPlatform platform = new StandInPlatform(shop, site)) {
            desktop.open(platform.link(user));
            desktop.click(card(album) + "button");
            desktop.press("Check out");
            desktop.sees("a", "Pay now");
            Funding pledge = own("PENDING");
            if (inAnotherBrowser) {
                desktop.open(link(user));
            } else {
                desktop.driver().navigate().back();
            }

            desktop.click(card(flash) + "button");
            desktop.click("[aria-label='Remove: Flash sale']");
            own("RESTORED");
            desktop.click("[aria-label='One more: Album']");
            desktop.sees("dialog", "you will have to check out again");
            desktop.press("Cancel");
            desktop.press("Remove all");
            desktop.sees("dialog", "that pledge is cancelled");
            desktop.press("Cancel");

            assertThat(pledge.read().each("/history", "type")).containsExactly("RESERVED");
        }
    }

    @Test
    void aTurnShrinksOnlyOnceTheBackerHasAgreed() throws IOException {
        UUID hall = shop.hall("A", 4, "name", "Soundcheck");
        shop.room(hall, 1, null).ok();
        phone.open(link(user));
        phone.type(".quantity", "2" + Keys.ENTER);
        String remove = "[aria-label='빼기: " + own("PENDING").read().seats().get(0) + "']";
        phone.click(remove);
        phone.sees("dialog", "되돌릴 수 없습니다");
        phone.picture("turn-shrinks-phone");
        phone.press("취소");
        assertThat(shop.stock(hall)).isEqualTo("2/2/0");
        phone.click(remove);
        phone.press("바꾸기");
        await().until(() -> shop.stock(hall).equals("3/1/0"));
    }

    @Test
    void aTurnThatCameDuringAPaymentIsAnnouncedBesideIt() throws IOException {
        UUID visit = shop.reward(5, "name", "Visit");
        UUID record = shop.reward(5);
        shop.room(visit, 0, null).ok();
        try (StandInPlatform platform = new StandInPlatform(shop, site)) {
            desktop.open(platform.link(user));
            desktop.click(card(visit) + "button");
            Funding wait = own("WAITING");
            clock.advanceSeconds(1);
            desktop.click(card(record) + "button");
            desktop.press("Check out");
            desktop.sees("a", "Pay now");
            shop.room(visit, 1, null).ok();
            wait.becomes("PENDING");

            desktop.press("Pay now");

            desktop.sees(".notices", "It is your turn. Visit is held for you. Your payment has arrived");
        }
    }
}
