package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@Slow
class SecondBrowserTest extends Pages {
    @Test
    void aPledgeThatWasCheckedOutElsewhereIsLeftAloneAndStaysCheckedOut() {
        UUID album = shop.reward(5, "name", "Album", "holdSeconds", null);
        UUID poster = shop.reward(5, "name", "Poster", "holdSeconds", null);
        UUID badge = shop.reward(5, "name", "Badge", "holdSeconds", null);
        desktop.open(link(user));
        List.of(album, badge).forEach(reward -> desktop.click(card(reward) + "button"));
        desktop.sees(".total", "₩60,000");
        Funding pledge = own("PENDING");
        phone.open(link(user));
        phone.press("결제하기");
        await().until(() -> phone.driver().getCurrentUrl().contains("fundingId="));

        desktop.click(card(poster) + "button");
        desktop.sees(".is-pending", "Poster");
        assertThat(pledge.read().at("/totalAmount")).isEqualTo("60000");
        shop.cancel(badge).ok();
        shop.end(clock.inSeconds(9_000)).ok();
        desktop.sees(".is-pending", "If you finished checking out");
        desktop.sees(".is-pending", "You have not checked this out");
    }

    @Test
    void aQuestionThatIsOpenLearnsOfACheckoutElsewhere() {
        UUID flash = shop.reward(
                5,
                "name",
                "Flash",
                "holdSeconds",
                600,
                "draws",
                Shop.draws(shop.pool(9, "name", "Pressing", "purchaseLimitPerPerson", 4), 1));
        UUID album = shop.reward(5, "name", "Album", "holdSeconds", null);
        desktop.open(link(user));
        desktop.sees(card(flash), "Pressing: 4 a person");
        desktop.click(card(flash) + "button");
        Funding hold = own("PENDING");
        desktop.click(card(album) + "button");
        desktop.sees("dialog", "Album has no time limit by itself");

        site.bearing(shop.backerSession(user).at("/token")).post("/api/reservations/" + hold.id() + "/checkout", null);
        desktop.press("Change them");

        desktop.sees("dialog", "check out again");
        desktop.press("Cancel");
        desktop.sees(".is-pending", "You have taken this to checkout");
    }

    @Test
    void anotherUsersExpiredLinkLeavesTheTabOnlyUntilAReload() {
        shop.reward(5, "name", "Album");
        String old = link(UUID.randomUUID());
        clock.advanceSeconds(3 * 86_400);
        desktop.open(link(user));
        desktop.sees(".rewards", "Album");
        desktop.driver().get(old);
        desktop.sees("h1", "not valid");

        desktop.driver().navigate().refresh();

        desktop.sees(".rewards", "Album");
    }

    @Test
    void anExpiredLinkLeavesTheGoodSession() {
        shop.reward(5, "name", "Album");
        String old = link(user);
        clock.advanceSeconds(3 * 86_400);
        desktop.open(link(user));
        desktop.sees(".rewards", "Album");
        desktop.driver().get("about:blank");
        desktop.driver().get(old);
        desktop.sees(".rewards", "Album");
    }

    @Test
    void aTicketTypeIsAskedForAndAnExceptionIsNotKept() {
        UUID hall = shop.theatre(6);
        desktop.open(link(user));
        desktop.press("Choose seats");
        desktop.click(Browser.seat("A-1"));
        desktop.choose("dialog select", "Adult");
        desktop.press("Hold for me");
        desktop.choose(".order select", "Child");
        desktop.click(Browser.seat("B-2"));
        desktop.sees("dialog", "No Child ticket");
        desktop.press("Hold for me");
        desktop.seesSeat("B-2", "mine");
        desktop.click(Browser.seat("A-2"));
        desktop.sees(".total", "₩110,000");
        desktop.run("document.querySelector('.basket select').focus()");
        desktop.key(Keys.ARROW_DOWN);
        desktop.sees(".basket", "(R · Child) × 2");
        desktop.seesFocusOn(".basket select[aria-label$='A-1']");
        shop.cancel(hall).ok();
        desktop.seesSeat("A-4", "blocked");
    }
}
