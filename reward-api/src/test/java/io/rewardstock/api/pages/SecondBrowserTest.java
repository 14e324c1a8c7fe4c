package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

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
        shop.cancel(hall).ok();
        desktop.seesSeat("A-4", "blocked");
    }
}
