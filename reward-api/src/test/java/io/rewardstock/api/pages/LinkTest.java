package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.infra.settings.Profile;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

@Slow
class LinkTest extends Pages {
    @Test
    void theTripToCheckoutCostsNeitherThePlaceInARoomNorALinkThatExpiresOnTheWay() throws IOException {
        UUID record = shop.reward(5, "holdSeconds", 86_400);
        UUID visit = shop.reward(5, "name", "Visit", "holdSeconds", 60);
        shop.room(visit, 0, 30).ok();
        try (StandInPlatform platform = new StandInPlatform(shop, site)) {
            desktop.open(platform.link(user));
            desktop.click(card(record) + "button");
            desktop.click(card(visit) + "button");
            Funding wait = own("WAITING");
            desktop.sees(".basket", "is kept for 15 minutes");
            desktop.press("Check out");
            desktop.sees("a", "Pay now");

            // In steps, or the jump would count as an outage of the service, which costs nobody their place.
            for (int second = 0; second < 40; second++) {
                clock.advanceSeconds(1);
                Cluster.shared().node(Profile.BATCHED).bean(TurnQueries.class).flush();
            }
            shop.room(visit, 1, 30).ok();
            wait.becomes("PENDING");
            clock.advance(Duration.ofHours(3));
            wait.becomes("EXPIRED");
            desktop.press("Pay now");

            desktop.sees(".is-confirmed", "₩30,000");
            desktop.picture("back-from-paying");
        }
    }

    @Test
    void pagesThatWereLeftKeepNoneOfTheBrowsersConnections() {
        shop.reward(5);
        for (int visit = 0; visit < 7; visit++) {
            desktop.open(link(user));
            desktop.sees("#connection", "Live");
        }

        desktop.press("Hold for me");
        desktop.sees(".total", "₩30,000");
    }

    @Test
    void aNewTabKeepsTheSessionAndADamagedLinkEitherWorksOrSaysSo() throws IOException {
        shop.reward(5);
        desktop.open(link(user) + "…에서확인");
        desktop.press("Hold for me");
        own("PENDING");
        String first = desktop.driver().getWindowHandle();
        assertThat(desktop.driver().getCurrentUrl()).doesNotContain("token");

        desktop.driver().switchTo().newWindow(WindowType.TAB).get(site.url("/"));
        desktop.press("Remove all");
        own("RESTORED");
        desktop.driver().close();
        desktop.driver().switchTo().window(first);
        desktop.sees(".basket", "Nothing yet");

        desktop.open(link(user).replaceFirst(".{9}$", "…"));
        desktop.sees("h1", "This link is not valid");
        desktop.picture("bad-link");
    }
}
