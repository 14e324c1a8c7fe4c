package io.rewardstock.api.pages;

import static io.rewardstock.api.pages.Browser.seat;
import static io.rewardstock.api.support.Api.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What a form or a dialog says is what is stored, whatever has happened meanwhile. */
@Slow
class StaleFormsTest extends Pages {
    @Test
    void aTypedAmountMeansWhatItSaysInTheCurrencyBesideIt() throws IOException {
        currency("USD");
        desktop.open(site.url("/console/#/projects/" + shop.projectId() + "/new-reward"));
        desktop.type("[name=name]", "Record");
        desktop.type("[name=price]", "35000");
        currency("KRW");
        desktop.press("Create");
        desktop.sees(".notices", "the currency has just become KRW");
        desktop.sees("label", "Price (KRW)");
        desktop.press("Create");
        desktop.sees("h1", "Record");
        assertThat(price()).isEqualTo("35000");

        desktop.type("#terms [name=price]", "40");
        // The other operator's change lands after the last drawing, and before the click.
        desktop.driver().executeAsyncScript("""
                const [path, done] = arguments;
                const real = fetch;
                window.fetch = () => new Promise(() => {});
                real(path, {method: 'PUT', headers: {'Content-Type': 'application/json'}, body: '{"name": "Tour", "currency": "USD"}'}).then(() => {
                  window.fetch = real;
                  document.querySelector('#terms').requestSubmit();
                  done();
                })""", shop.project());
        desktop.sees(".notices", "the currency has just become USD");
        assertThat(price()).isEqualTo("35000");
        desktop.press("Save");
        desktop.sees(".notices", "Saved");
        assertThat(price()).isEqualTo("4000");
    }

    @Test
    void anotherCurrencyShowsWhatBecomesOfWhatWasPaid() throws IOException {
        currency("USD");
        shop.funding(shop.reward(9, "price", 148_990_000), 1).paid();
        desktop.open(site.url("/console/#/projects/" + shop.projectId() + "/settings"));
        desktop.choose("[name=currency]", "KRW");
        desktop.press("Save");
        desktop.sees("dialog tr", "Paid\n$1,489,900.00\n₩148,990,000");
        desktop.picture("console-currency");
        desktop.press("Cancel");
        assertThat(site.get(shop.project()).at("/currency")).isEqualTo("USD");
        desktop.press("Save");
        desktop.press("Relabel them");
        await().until(() -> site.get(shop.project()).at("/currency").equals("KRW"));
    }

    @Test
    void aRestoreActsOnTheStateThatItNamedOrNotAtAll() throws IOException {
        Funding funding = shop.funding(shop.reward(9), 2).held();
        desktop.open(site.url("/console/#/reservations/" + funding.id()));
        desktop.sees("#reservation", "₩60,000");
        desktop.type("#restore [name=reason]", "Unpaid" + Keys.ENTER);
        desktop.sees("dialog", "It is Held, for ₩60,000");
        desktop.picture("console-restore");
        funding.confirm().ok();
        desktop.sees(".title", "Paid");
        desktop.press("Restore the stock");
        desktop.sees(".notices", "nothing was done");
        assertThat(funding.status()).isEqualTo("CONFIRMED");
        desktop.sees("#history tr:nth-child(2)", "Paid");
    }

    @Test
    void aSeatIsHeldAsTheChosenTicketTypeOrTheBackerIsAsked() throws IOException {
        UUID hall = shop.theatre(6);
        desktop.open(link(user));
        desktop.press("Choose seats");
        desktop.choose(".order select", "R · Child");
        desktop.sees(".help", "as Child");
        desktop.click(seat("A-1"));
        desktop.sees(".basket", "(R · Child) × 1");
        desktop.click(seat("B-2"));
        desktop.sees("dialog", "No Child ticket is on sale for this seat");
        desktop.press("Hold for me");
        desktop.sees(".basket", "(S · Adult) × 1");
        desktop.seesValue(".order select", shop.option(hall, 1));
    }

    private void currency(String code) {
        site.call("PUT", shop.project(), json("name", "Tour", "currency", code)).ok();
    }

    private String price() {
        return site.get("/internal/rewards?projectId=" + shop.projectId()).at("/items/0/price");
    }
}
