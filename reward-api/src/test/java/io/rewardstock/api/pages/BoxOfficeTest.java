package io.rewardstock.api.pages;

import static io.rewardstock.api.pages.Browser.seat;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
        desktop.picture("console-plan-roles");
        desktop.choose("[name=row]", "줄");
        desktop.choose("[name=number]", "자리");
        desktop.sees("#order", "first: 나, 가");
        desktop.click("label.check");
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
        assertThat(own("CONFIRMED").read().at("/totalAmount")).isEqualTo("60000");

        desktop.choose("[name=group]", "category: S");
        desktop.press("Unblock");
        desktop.seesSeat("B-6", "free");
        phone.open(desktop.driver().getCurrentUrl());
        phone.type("[name=seat]", "a-3" + Keys.ENTER);
        phone.picture("console-seats-phone");
        phone.press("예약 보기");
        phone.sees("#reservation", fan.id().toString());
    }
}
