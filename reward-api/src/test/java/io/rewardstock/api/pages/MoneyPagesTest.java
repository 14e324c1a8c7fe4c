package io.rewardstock.api.pages;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@Slow
class MoneyPagesTest extends Pages {
    @Test
    void aCancelledNightHasOneLineForEachPaymentAndTheDialogSaidSo() throws IOException {
        shop.api()
                .call("PUT", shop.project(), Api.json("name", "Venue", "currency", "USD"))
                .ok();
        UUID friday = shop.reward(9, "name", "Friday", "price", 9_000);
        UUID saturday = shop.reward(9, "name", "Saturday", "price", 11_000);
        UUID parking = shop.reward(9, "name", "Parking", "price", 1_550, "addOnTo", List.of(saturday));
        Funding giver = shop.funding(saturday, 2).paid();
        Funding gift = shop.funding();
        giver.transferPart(gift, Funding.item(saturday, 1)).ok();
        Funding driver = shop.funding(Funding.item(friday, 1), Funding.item(saturday, 1), Funding.item(parking, 1));
        Api page = site.bearing(shop.backerSession(user).at("/token"));
        page.post("/api/reservations", Api.json("key", randomUUID(), "items", driver.items()))
                .ok();
        own("PENDING").confirm(21_550).ok();
        shop.funding(saturday, 1).paid().restore().ok();

        desktop.open(site.url("/console/#/rewards/" + saturday));
        desktop.press("Cancel this reward");
        desktop.sees("dialog", "refund $345.50");
        desktop.type("dialog input", "Saturday" + Keys.ENTER);
        desktop.sees("#refunds", "Refunds: 2, one for each payment, and $345.50");
        desktop.sees("#refunds tbody tr", "$220.00");
        desktop.sees("#refunds [download]", "Export");
        assertThat(desktop.download("#refunds [download]").lines())
                .hasSize(3)
                .contains(giver.id() + "," + giver.user() + ",,220.00,USD");
        desktop.picture("console-whom-to-refund");

        phone.open(site.url("/console/#/reservations/" + gift.id()));
        phone.sees("#billing", "리워드 취소: Saturday");
        phone.sees("#billing", giver.user().toString().substring(0, 8));
        phone.picture("console-entries-phone");
        desktop.open(link(user));
        desktop.sees(".is-refunded", "refunds you $125.50");
        desktop.sees(".is-cancelled", "Parking");
        desktop.sees(".is-confirmed .total", "$90.00");
        desktop.picture("cancelled-items");
    }

    @Test
    void aLinesAmountIsChangedAndTheMoneyScreenAddsUpAPeriod() throws IOException {
        shop.api()
                .call("PUT", shop.project(), Api.json("name", "Pottery", "currency", "USD"))
                .ok();
        UUID vase = shop.reward(9, "name", "Vase");
        Funding order = shop.funding(vase, 1, "itemAmount", 8_000);
        shop.imports(order, "confirmedAt", "2020-03-05T00:00:00Z", "reference", "<b>ORD 7")
                .ok();
        desktop.open(site.url("/console/#/reservations?projectId=" + shop.projectId()));
        desktop.type("[name=reference]", "<b>ORD 7" + Keys.ENTER);
        desktop.press(order.id().toString().substring(0, 8));
        desktop.sees("#billing", "Paid by " + order.user());
        desktop.type("[name=itemAmount]", "60.01" + Keys.ENTER);
        desktop.sees("dialog", "must refund $19.99");
        desktop.press("Save");
        desktop.sees("#billing", "-$19.99");

        desktop.open(site.url("/console/#/projects/" + shop.projectId()));
        desktop.press("Money");
        desktop.sees("#net", "$60.01");
        desktop.sees("#entries", "<b>ORD 7");
        desktop.picture("console-money");
        desktop.setTime("[name=periodFrom]", "2021-01-01T00:00");
        assertThat(desktop.download("#entries [download]"))
                .contains("+09:00,-19.99")
                .doesNotContain("IMPORTED");
        desktop.setTime("[name=periodBefore]", "2020-01-01T00:00");
        desktop.sees("#period", "The start is after the end");
        desktop.setTime("[name=periodBefore]", "");
        desktop.choose("[name=settled]", "Due");
        desktop.press("Show");
        desktop.sees("#net", "-$19.99");
        assertThat(desktop.download("#entries [download]").lines())
                .hasSize(2)
                .last()
                .asString()
                .contains(",-19.99,USD,CHANGED,");
        phone.open(desktop.driver().getCurrentUrl());
        phone.sees("#refunded", "19.99");
        phone.picture("console-money-phone");
    }

    @Test
    void aGiverIsToldOfTheWholeRefundAndTheFriendOfNone() throws IOException {
        UUID night = shop.reward(9);
        site.bearing(shop.backerSession(user).at("/token"))
                .post("/api/reservations", Api.json("key", randomUUID(), "items", List.of(Funding.item(night, 2))))
                .ok();
        Funding giver = own("PENDING");
        giver.confirm(60_000).ok();
        Funding friend = shop.funding();
        giver.transferPart(friend, Funding.item(night, 1)).ok();
        desktop.open(link(user));
        desktop.sees(".is-given", "LP");

        friend.restore().ok();
        desktop.sees(".is-refunded", "₩30,000 in all");
        shop.cancel(night).ok();
        desktop.sees(".is-refunded", "₩60,000 in all");
        desktop.picture("refunds");

        desktop.open(link(friend.user()));
        desktop.sees(".is-restored", "LP");
        desktop.seesNo(".is-refunded");
        assertThat(desktop.text(".basket")).doesNotContain("your refund");
    }

    @Test
    void aChargebackOfAnUpgradeIsRecordedAndTheHoldIsNoCancellation() throws IOException {
        UUID box = shop.reward(9, "name", "Box", "price", 50_000);
        Funding order = shop.funding(shop.reward(9), 1).by(user).paid();
        site.bearing(shop.backerSession(user).at("/token"))
                .post("/api/reservations", Api.json("key", randomUUID(), "items", List.of(Funding.item(box, 1))))
                .ok();
        Funding hold = own("PENDING");
        order.addHold(hold, 2, Funding.item(box, 1)).ok();
        desktop.open(link(user));
        desktop.sees(".basket", "This was added to your order");
        desktop.open(site.url("/console/#/reservations/" + hold.id()));
        desktop.sees("#history", "Added to an order");

        desktop.press("The order");
        desktop.click("#restore [name=moneyMoved]");
        desktop.choose("#restore [name=payer]", "₩20,000");
        desktop.type("#restore [name=reason]", "Chargeback" + Keys.ENTER);
        desktop.press("Restore the stock");

        desktop.sees("#billing", "-₩20,000\nAlready moved");
        desktop.sees("#billing", "-₩30,000\nDue");
        desktop.picture("console-chargeback");
    }
}
