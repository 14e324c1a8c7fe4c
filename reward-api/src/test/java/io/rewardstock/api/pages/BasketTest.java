package io.rewardstock.api.pages;

import static io.rewardstock.api.support.Api.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@Slow
class BasketTest extends Pages {
    @Test
    void whatThePlatformAndTheClockDoShowsWithoutAReloadAndNothingStaleStays() throws IOException {
        shop.reward(1, "holdSeconds", 60);
        phone.open(link(user));
        phone.press("담기");
        phone.sees(".facts", "내가 1개 선점");
        assertThat(phone.run("return document.body.innerText")).asString().doesNotContain("다시 풀릴");

        clock.advanceSeconds(60);
        phone.sees(".notices", "시간이 지나");
        phone.seesNo(".dock");
        phone.picture("expired-phone");
        Funding late = own("EXPIRED");
        late.confirm(30_000).ok();
        phone.sees(".notices", "결제가 확인");
        phone.seesNo(".is-expired");

        phone.suspendedDuring(() -> late.restore().ok());
        phone.sees(".is-refunded", "₩30,000");
        phone.picture("refunded-phone");
        phone.press("닫기");
        phone.seesNo(".notices p");

        phone.press("담기");
        own("PENDING");
        clock.advanceSeconds(60);
        phone.sees(".is-expired", "만료");
        phone.press("담기");
        own("PENDING").confirm(30_000).ok();
        phone.sees(".is-confirmed", "₩30,000");
        phone.seesNo(".is-expired");
    }

    @Test
    void aDoubleClickOrALostAnswerHoldsOnceAndAQuantityGoesBothWays() throws IOException {
        UUID reward = shop.reward(500_000);
        desktop.open(link(user));
        desktop.doubleClick(card(reward) + "button");
        desktop.sees(".total", "₩30,000");

        desktop.loseAnswers(1);
        desktop.click("[aria-label^='One more']");
        desktop.sees(".total", "₩60,000");
        desktop.click("[aria-label^='One more']");
        desktop.sees(".total", "₩90,000");
        desktop.seesNo(".notices p");
        desktop.seesFocusOn("[aria-label^='One more']");
        desktop.click("[aria-label^='One fewer']");
        desktop.sees(".total", "₩60,000");

        desktop.type(".quantity", "21");
        desktop.press("Change to 21");
        desktop.sees(".notices", "You can hold 20 of this at a time");
        desktop.picture("refused");
        assertThat(shop.stock(reward)).isEqualTo("499998/2/0");
        desktop.press("Remove");
        desktop.sees(".basket", "Nothing yet");
        desktop.seesFocusOn("#basket");
    }

    @Test
    void aChosenSizeThatSellsOutStaysChosenAndARefusalIsWorded() throws IOException {
        UUID shirt = shop.reward(
                9,
                "options",
                List.of(json("name", "M", "totalQuantity", 1), json("name", "L"), json("name", "XL", "onSale", false)));
        UUID pool = shop.pool(9, "purchaseLimitPerPerson", 1);
        UUID box = shop.reward(9, "name", "Box", "draws", Shop.draws(pool, 2));
        desktop.open(link(user));
        desktop.sees("option[disabled]", "not on sale");
        desktop.sees(".contents", "Includes Pressing × 2");
        desktop.choose(card(shirt) + "select", "M");

        shop.funding(shirt, 1, "optionId", shop.option(shirt, 0)).held();
        desktop.sees(".obstacle", "M has sold out");
        desktop.click(card(shirt) + "button");
        desktop.click(card(box) + "button");

        desktop.sees(".notices", "more than one person may have");
        desktop.seesValue(card(shirt) + "select", shop.option(shirt, 0));
        assertThat(shop.stock(shirt)).isEqualTo("8/1/0");
        desktop.picture("size-sold-out");
    }

    @Test
    void addOnsComeAndGoWithTheirRewardAndSoDoesAShortDeadline() throws IOException {
        shop.api()
                .call("PUT", shop.project(), json("name", "<script>Album", "currency", "USD"))
                .ok();
        UUID album = shop.reward(5, "name", "Album", "description", "<img src=x onerror=alert(1)>");
        UUID flash = shop.reward(5, "name", "Flash sale", "holdSeconds", 90);
        UUID poster = shop.reward(5, "name", "Poster", "price", 800, "addOnTo", List.of(flash));
        desktop.open(link(user));
        desktop.sees("h1", "<script>Album");
        desktop.sees(".description", "<img src=x");
        desktop.seesNo(card(poster));

        desktop.sees(card(flash), "you can add: Poster ($8.00)");
        List.of(album, flash).forEach(reward -> desktop.click(card(reward) + "button"));
        desktop.sees("dialog", "Flash sale is held for only 90 seconds");
        desktop.picture("shorter-asked");
        assertThat(shop.stock(flash)).isEqualTo("5/0/0");
        desktop.press("Change them");
        desktop.click(card(poster) + "button");
        desktop.sees(".total", "$608.00");
        desktop.sees(".timer", "01:");
        desktop.picture("add-ons");
        desktop.click("[aria-label='Remove: Flash sale']");
        desktop.sees("dialog", "only with it: Poster");
        desktop.picture("add-ons-asked");
        desktop.press("Remove them all");

        desktop.sees(".total", "$300.00");
        desktop.sees(".timer", "09:");
    }

    @Test
    void anEndingSaysWhatItMeansForThisBacker() throws IOException {
        shop.reward(5, "holdSeconds", null);
        desktop.open(link(user));
        desktop.press("Hold for me");
        own("PENDING");

        clock.advanceSeconds(1);
        shop.end(clock.inSeconds(7 * 86_400)).ok();
        desktop.sees(".basket", "You have not checked this out");
        desktop.seesNo("main button:not(.primary), .rewards button");
        desktop.picture("funded");
        desktop.press("Check out");
        await().until(() -> desktop.driver().getCurrentUrl().contains("fundingId="));
        desktop.driver().navigate().back();
        desktop.sees(".basket", "your pledge will be charged by");

        shop.end(null).ok();
        desktop.sees(".ending", "was not funded");
        desktop.sees(".is-restored", "has cancelled this");
        desktop.picture("failed");
    }
}
