package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A form shows what is stored, and a dialog says all that it will do. */
@Slow
class ConsoleDialogsTest extends Pages {
    @TempDir
    Path folder;

    @Test
    void aValueThatWasPutBackIsNoEditAndADeletedOptionsEditsStay() {
        UUID shirt = shop.reward(9, "options", List.of(Api.json("name", "M")));
        desktop.open(site.url("/console/#/rewards/" + shirt + "/settings"));
        desktop.type("#terms [name=price]", "30000");
        desktop.type(".option [name=additionalPrice]", "700");
        shop.patch(shirt, "price", 45_000).ok();
        desktop.seesValue("#terms [name=price]", "45000");
        shop.api()
                .call("DELETE", Shop.path(shirt) + "/options/" + shop.option(shirt, 0), null)
                .ok();
        desktop.sees(".option", "Someone has deleted this");
        desktop.seesValue(".option [name=additionalPrice]", "700");
    }

    @Test
    void aPlanSaysWhatItUnblocksAndTakesJoinedColumnsAndAFlagsValue() throws IOException {
        UUID hall = shop.reward(0, "options", List.of(Api.json("name", "Adult"), Api.json("name", "Child")));
        shop.loadPlan(hall, "section,row,number\n1F-C,A,1-2").ok();
        shop.block(hall, "1F-C-A-1").ok();
        desktop.open(site.url("/console/#/rewards/" + hall + "/plan"));
        desktop.upload(Files.writeString(
                folder.resolve("plan.csv"),
                "Storey,Wing,row,number,Use,category\n1F,C,A,1,sale,R\n1F,C,A,2,house,S\n"));
        desktop.choose("[name=section]", "Storey");
        desktop.choose("[name=section2]", "Wing");
        desktop.choose("[name=blocked]", "Use");
        desktop.type("[name=blockedValue]", "house" + Keys.TAB);
        desktop.seesSeat("1F-C-A-2", "blocked");
        desktop.picture("console-plan-mappings");
        desktop.press("Store this plan");
        desktop.sees("dialog", "go on sale: 1, such as 1F-C-A-1");
        desktop.sees("dialog", "another category: 2");
        desktop.picture("console-plan-changes");
        desktop.press("Store this plan");
        desktop.sees(".notices", "The plan is stored");

        desktop.press("Load a plan");
        desktop.upload(Files.copy(folder.resolve("plan.csv"), folder.resolve("plan (1).csv")));
        desktop.press("Store this plan");
        desktop.sees("dialog", "No seat is added or removed");
        desktop.press("Cancel");
        desktop.choose("[name=section2]", "None");
        desktop.seesSeat("1F-A-2", "blocked");
        desktop.press("Store this plan");
        desktop.sees("dialog", "Blocked seats among those removed: 1");
        desktop.press("Cancel");

        desktop.press("Settings");
        desktop.choose(".option [name=category]", "R");
        desktop.click(".option .primary");
        desktop.choose("dialog select", "S");
        desktop.press("Save");
        desktop.sees(".notices", "Saved");
        assertThat(shop.read(hall).each("/options", "category")).containsExactly("R", "S");
    }

    @Test
    void aCancellationIsAskedAgainAfterAnotherSale() {
        UUID night = shop.reward(9, "name", "Friday");
        shop.funding(night, 1).paid();
        desktop.open(site.url("/console/#/rewards/" + night));
        desktop.press("Cancel this reward");
        desktop.sees("dialog", "₩30,000");
        shop.funding(night, 1).paid();
        desktop.type("dialog input", "Friday" + Keys.ENTER);
        desktop.sees("dialog", "₩60,000");
        assertThat(shop.read(night).at("/ending")).isEqualTo("null");
    }

    @Test
    void aDeadlineIsRemovedAndPayByIsMoved() {
        shop.api()
                .call("PUT", shop.project(), Api.json("name", "Café du Théâtre " + user))
                .ok();
        Funding pledge = shop.funding(shop.reward(9), 1).held();
        desktop.open(site.url("/console/#/reservations/" + pledge.id()));
        desktop.press("Remove the deadline");
        desktop.sees("main", "It has no deadline");
        desktop.sees("#history", "Deadline removed");
        shop.end(clock.inSeconds(86_400)).ok();
        desktop.sees("#history td", "Given a new deadline\n");

        desktop.open(site.url("/console/"));
        desktop.type("#projects [name=name]", user + " theatre cafedu");
        desktop.press("Café du Théâtre");
        desktop.press("Settings and ending");
        String before = shop.settled().at("/ending/payBy");
        desktop.setTime("#funding [name=payBy]", clock.inSeconds(9 * 86_400).substring(0, 16));
        desktop.press("Give more time");
        desktop.press("Save");
        await().until(() -> pledge.read().at("/expiresAt").compareTo(before) > 0);
    }
}
