package io.rewardstock.api.pages;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static io.rewardstock.api.support.Funding.seats;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@Slow
class AfterSalePagesTest extends Pages {
    @Test
    void aSwapShowsItsTotalFirstAndIsRefusedIfThatHasChanged() throws IOException {
        UUID shirt = shop.reward(
                9, "name", "Shirt", "price", 4_500, "options", List.of(json("name", "M"), json("name", "XL")));
        Funding funding =
                shop.funding(shirt, 1, "optionId", shop.option(shirt, 0)).paid();
        shop.patch(shirt, "price", 5_000).ok();
        desktop.open(site.url("/console/#/reservations/" + funding.id()));

        desktop.type("#change [name=quantity]", "2");
        desktop.seesNo("[name=keepPriceOf]");
        desktop.type("#change [name=quantity]", "1");
        desktop.choose("#change [name=optionId]", "XL");
        desktop.choose("[name=keepPriceOf]", "Today");
        desktop.press("See the new total");
        desktop.sees("dialog", "from ₩4,500 to ₩5,000");
        desktop.picture("console-change");
        shop.patch(shirt, "price", 6_000).ok();
        desktop.press("Save");
        desktop.sees(".notices", "nothing was done");

        desktop.choose("[name=keepPriceOf]", "Keep the price paid");
        desktop.type("#change [name=reason]", "<i>Too small" + Keys.ENTER);
        desktop.sees("dialog", "stays ₩4,500");
        desktop.press("Save");
        desktop.sees("#history", "<i>Too small");
        assertThat(funding.read().at("/totalAmount") + " " + funding.read().at("/reservedItems/0/optionId"))
                .isEqualTo("4500 " + shop.option(shirt, 1));
    }

    @Test
    void aSeatIsAdmittedUndoneAndGivenAwayOnAPhone() throws IOException {
        UUID hall = shop.hall("A", 4);
        Funding party = shop.funding(seats(hall, "A-1", "A-2", "A-3")).paid();
        phone.open(site.url("/console/#/reservations/" + party.id()));

        phone.click("#redeem label.check");
        phone.loseAnswers(1);
        phone.click("#redeem .primary");
        phone.sees("#redemptions", "A-1");
        phone.press("다시 시도");
        phone.sees(".notices", "처리했습니다");
        assertThat(party.read().each("/redemptions", "actor")).hasSize(1);
        phone.picture("console-redeemed-phone");
        desktop.open(site.url("/console/#/projects/" + shop.projectId()));
        desktop.sees("#to-ship tbody", "3\n1\n2");
        assertThat(desktop.download("#left [download]").lines())
                .hasSize(2)
                .last()
                .asString()
                .contains(",KRW,1,,2,A-1,");
        desktop.press("List what is left");
        desktop.sees("#found", "Redeemed: A-1");

        phone.click("#redemptions button");
        phone.press("되돌리기");
        phone.seesNo("#redemptions");
        phone.click("#transfer .fields label.check:nth-of-type(3)");
        phone.type("[name=toUserId]", user + "" + Keys.ENTER);
        phone.sees("dialog", "(A-3)");
        phone.press("양도");
        phone.sees("#reservation", user.toString());
        assertThat(own("CONFIRMED").read().seats()).containsExactly("A-3");
        desktop.open(site.url("/console/#/reservations/" + party.id()));
        desktop.sees("#history", "The other side");
        desktop.picture("console-after-sale");
    }

    @Test
    void cancellingSaysWhomItTouchesAndThenWhatItSkipped() throws IOException {
        UUID night = shop.reward(9, "name", "Friday");
        shop.funding(night, 2).paid();
        shop.funding(night, 1).paid().redeem(randomUUID()).ok();
        shop.funding(night, 1, "itemAmount", 0).paid();
        desktop.open(site.url("/console/#/rewards/" + night));
        desktop.click("[name=refundRedeemed]");
        desktop.press("Cancel this reward");
        desktop.sees("dialog", "refund ₩90,000");
        desktop.press("Cancel");
        desktop.click("[name=refundRedeemed]");
        desktop.press("Cancel this reward");
        desktop.sees("dialog", "refund ₩60,000 in all, add-ons included. Reservations that lose paid units: 1");
        desktop.picture("console-cancel");
        desktop.type("dialog input", "Friday" + Keys.ENTER);

        desktop.sees("#ending", "Every reservation has been dealt with");
        desktop.sees("#ending", "redeemed units: 1");
        desktop.sees(".title", "Cancelled");
        desktop.picture("console-cancelled");

        desktop.press("Also refund what was used");
        desktop.sees("dialog", "refund ₩30,000");
        desktop.type("dialog input", "Friday" + Keys.ENTER);
        desktop.sees("#refunds", "Refunds: 2, one for each payment, and ₩90,000");
    }

    @Test
    void aCancelledRewardLeadsToTheOrdersThatKeptOnlyAnAddOn() {
        UUID night = shop.reward(9, "name", "Friday");
        UUID poster = shop.reward(9, "name", "Poster", "addOnTo", List.of(night));
        Funding order = shop.funding(item(night, 1), item(poster, 1)).paid();
        order.redeem(randomUUID(), item(poster, 1)).ok();
        shop.cancel(night).ok();
        desktop.open(site.url("/console/#/rewards/" + night));
        desktop.sees("#ending", "redeemed units: 1");

        desktop.press("See those with Poster");

        desktop.sees("main", order.id().toString().substring(0, 8));
    }

    @Test
    void theBackersPageTellsOfGiftsScansAndACancelledNightWithoutAReload() throws IOException {
        UUID friday = shop.hall("A", 4, "name", "Friday");
        UUID saturday = shop.reward(9, "name", "Saturday");
        Funding bought = shop.funding(seats(friday, "A-1", "A-2", "A-3"), item(saturday, 1))
                .paid();
        Funding friend = shop.funding();
        desktop.open(link(user));
        phone.open(link(friend.user()));
        desktop.sees(".basket", "Nothing yet");

        bought.transfer(user).ok();
        desktop.sees(".notices", "was given to you");
        Funding mine = bought.by(user);
        mine.transferPart(friend, seats(friday, "A-3")).ok();
        desktop.sees(".is-given", "A-3");
        phone.sees(".is-confirmed", "양도받은");
        mine.redeem(randomUUID(), seats(friday, "A-1")).ok();
        desktop.sees(".is-confirmed .used", "Used");
        shop.cancel(saturday).ok();
        desktop.sees(".notices", "Saturday has been called off");
        desktop.sees(".total", "₩60,000");
        desktop.picture("after-sale");

        shop.cancel(friday).ok();
        phone.sees(".is-cancelled", "선물을 결제한 분께 ₩30,000");
        phone.picture("called-off-phone");
        desktop.sees(".is-confirmed", "What was used stays");
    }
}
