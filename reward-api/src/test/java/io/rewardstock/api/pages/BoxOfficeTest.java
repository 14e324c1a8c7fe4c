package io.rewardstock.api.pages;

import static io.rewardstock.api.pages.Browser.seat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Slow
class BoxOfficeTest extends Pages {
    @Test
    void aKoreanExcelFileIsSeenAsAHallBeforeAnythingIsStored(@TempDir Path folder) throws IOException {
        UUID reward = shop.reward(0, "name", "Concert");
        desktop.open(site.url("/console/#/rewards/" + reward + "/plan"));
        desktop.upload(Files.writeString(
                folder.resolve("좌석.csv"), "줄,자리,등급\r\n나,1-8,S석\r\n가,1-8,R석\r\n", Charset.forName("MS949")));
        desktop.sees("[role=alert]", "Korean Excel saves CP949");
        desktop.choose("[name=encoding]", "CP949");
        desktop.sees("#columns", "줄, 자리, 등급");
        assertThat(desktop.text("[role=alert]")).contains("no column").doesNotContain("?");
        desktop.picture("console-plan-roles");
        desktop.choose("[name=row]", "줄");
        desktop.choose("[name=number]", "자리");
        desktop.sees("#order", "first: 나, 가");
        desktop.click("label.check");
        desktop.sees("#order", "first: 가, 나");
        desktop.driver().navigate().refresh();
        desktop.upload(folder.resolve("좌석.csv"));
        desktop.sees("#order", "first: 가, 나");
        desktop.sees(".categories", "R석");
        desktop.click("[name=showOrder]");
        desktop.picture("console-plan");
        assertThat(shop.read(reward).at("/seatPlanId")).isEqualTo("null");

        desktop.press("Store this plan");
        desktop.seesSeat("가-1", "free");
        assertThat(shop.funding(reward, 1).reserve().seats().get(0)).startsWith("가");
        desktop.press("Settings");
        desktop.type(".new-option [name=name]", "Adult");
        desktop.choose(".new-option [name=category]", "R석");
        desktop.press("Add");
        desktop.sees("main", "No ticket type is for S석");
    }

    @Test
    void seatsAreBlockedFoundAndBookedOnAMapThatStaysLive() throws IOException {
        UUID hall = shop.theatre(6, "purchaseLimitPerPerson", 1);
        desktop.open(site.url("/console/#/rewards/" + hall + "/seats"));
        desktop.seesSeat("A-3", "free");
        Funding fan = shop.funding(shop.ticket(hall, 0, "A-3")).held();
        desktop.seesSeat("A-3", "held");
        desktop.click(seat("A-3"));
        desktop.sees("#owner", fan.user().toString());

        desktop.choose("[name=reach]", "Its row");
        desktop.click(seat("B-4"));
        desktop.sees("#selection", "Selected: 6");
        desktop.picture("console-seats");
        desktop.press("Block");
        desktop.seesSeat("B-6", "blocked");
        desktop.choose("[name=reach]", "One seat");
        List.of("B-2", "A-6").forEach(label -> desktop.click(seat(label)));
        desktop.type("#house input", user + "" + Keys.ENTER);
        desktop.choose("dialog select", "Child");
        desktop.picture("console-house");
        desktop.press("Book the selected seats");
        desktop.seesSeat("B-2", "sold");
        assertThat(own("CONFIRMED").read().at("/totalAmount")).isEqualTo("0");

        desktop.choose("[name=group]", "category: S");
        desktop.click("#select-group");
        desktop.press("Unblock");
        desktop.seesSeat("B-6", "free");
        phone.open(desktop.driver().getCurrentUrl());
        phone.type("[name=seat]", "a-3" + Keys.ENTER);
        phone.picture("console-seats-phone");
        phone.press("예약 보기");
        phone.sees("#reservation", fan.id().toString());
    }

    @Test
    void aSeatIsFoundHoweverItIsTypedAndAGuestNeedsOnlyAName() throws IOException {
        UUID hall = shop.reward(0);
        shop.loadPlan(hall, "section,row,number\n1층 가,A열,1-4\nZ,1,11\nZ,11,1").ok();
        desktop.open(site.url("/console/#/rewards/" + hall + "/seats"));
        desktop.type("[name=seat]", "1층 가 a열 4" + Keys.ENTER);
        desktop.press("Select this seat");
        desktop.type("[name=guest]", "The <b>conductor" + Keys.ENTER);
        desktop.sees("dialog", "for The <b>conductor?");
        desktop.press("Book the selected seats");
        desktop.sees("#owner", "1층 가-A열-4 Paid\nThe <b>conductor");
        desktop.sees(".legend", "Blocked");
        assertThat(desktop.text("main")).doesNotContain("Sold\n", "Not on sale");

        desktop.type("[name=seat]", "z111" + Keys.ENTER);
        desktop.sees(".notices", "any of Z-1-11, Z-11-1");
        desktop.seesNo("#owner *");
        desktop.type("[name=seat]", "z 11 / 1" + Keys.ENTER);
        desktop.sees("#owner", "Nobody has Z-11-1");

        desktop.driver().get(site.url("/console/#/reservations?projectId=" + shop.projectId()));
        desktop.choose("[name=rewardId]", "LP");
        desktop.type("[name=seat]", "1층가 A열4");
        await().until(() -> desktop.download("#filter [download]").lines().count() == 2);
    }

    @Test
    void aRefusedPlanNeverTellsAnOperatorWhatToPutInAQuery(@TempDir Path folder) throws IOException {
        desktop.open(site.url("/console/#/rewards/" + shop.reward(0) + "/plan"));
        for (Map.Entry<String, String> plan : Map.of(
                        "row,seat,seat no\nA,1,1", "number", "row,number,wing\nA,1,L\nA,1,R", "A-1")
                .entrySet()) {
            desktop.upload(Files.writeString(folder.resolve(plan.getValue() + ".csv"), plan.getKey()));
            desktop.sees("[role=alert] [lang=en]", plan.getValue());
            assertThat(desktop.text("[role=alert]")).contains("which role").doesNotContain("?");
        }
    }

    @Test
    void aGuestIsFoundByPartOfTheirNameAndAnOrderByItsNumber() {
        UUID night = shop.reward(9);
        List.of("김민수 교수", "Émile Ørsted", "ORD-" + user)
                .forEach(name -> shop.funding(night, 1).reserveAs(name).ok());
        new Shop(site)
                .funding(new Shop(site).reward(1), 1)
                .reserveAs("김민수 (elsewhere)")
                .ok();
        desktop.open(site.url("/console/#/reservations?projectId=" + shop.projectId()));

        for (List<String> search : List.of(List.of("김민수", "김민수 교수"), List.of("émile ør", "Émile"))) {
            desktop.type("[name=id]", search.get(0) + Keys.ENTER);
            desktop.seesNo("#found tr + tr");
            desktop.sees("#found", search.get(1));
        }
        desktop.open(site.url("/console/#/reservations?id=ORD-" + user));
        desktop.sees("#found", "ORD-" + user);
    }
}
