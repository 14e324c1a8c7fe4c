package io.rewardstock.api.pages;

import static io.rewardstock.api.pages.Browser.seat;
import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@Slow
class HallPageTest extends Pages {
    @Test
    void seatsAreAddedRetypedAndMovedAndNoneIsDroppedUnasked() throws IOException {
        UUID hall = shop.theatre(6, "purchaseLimitPerPerson", 4);
        desktop.open(link(user));
        desktop.press("Choose seats");
        desktop.sees(".categories", "₩30,000–₩50,000 · 6 free");
        desktop.sees(".categories", "₩30,000 · 5 free");
        desktop.sees(".legend", "Wheelchair space · 1 free");
        desktop.sees(".facts", "11 free");
        desktop.choose(".order select", "R · Adult");
        desktop.doubleClick(seat("A-1"));
        desktop.seesSeat("A-1", "mine");
        desktop.key(Keys.ARROW_RIGHT, Keys.SPACE);
        desktop.choose("[aria-label='Ticket type: A-2']", "Child");
        desktop.sees(".total", "₩80,000");

        desktop.press("Add the best 1");
        desktop.sees(".total", "₩130,000");
        desktop.click(seat("B-1"));
        desktop.sees("dialog", "wheelchair");
        desktop.picture("wheelchair");
        desktop.press("I need this space");
        desktop.seesSeat("B-1", "mine");
        desktop.sees(".basket .wheelchair", "Wheelchair space");
        desktop.picture("wheelchair-held");
        desktop.click(seat("B-3"));
        desktop.sees(".notices", "One person may have 4");
        List.of("A-1", "A-2").forEach(kept -> desktop.seesSeat(kept, "mine"));

        desktop.click("[aria-label='Move: A-1']");
        desktop.picture("moving");
        desktop.click(seat("B-3"));
        desktop.seesSeat("A-1", "free");
        shop.block(hall, "A-1").ok();
        desktop.seesSeat("A-1", "blocked");
        desktop.seesFocusOn(seat("B-3"));

        desktop.driver().navigate().back();
        desktop.sees("h1", "Choose your reward");
    }

    @Test
    void aLargeHallOpensWholeAndLaterOnTheBackersOwnSeats() throws IOException {
        UUID hall = shop.reward(0, "name", "Arena");
        shop.loadPlan(
                        hall,
                        IntStream.range(0, 50 * 14)
                                .mapToObj(i -> "%d,%d,1-20,%s"
                                        .formatted(
                                                101 + i / 14,
                                                1 + i % 14,
                                                List.of("Floor", "Lower", "Upper")
                                                        .get(i / 240)))
                                .collect(joining("\n", "section,row,number,category\n", "")))
                .ok();
        phone.open(link(user));
        phone.press("좌석 선택");
        phone.sees(".categories", "4,800석 남음");
        phone.seesNo(".seat");
        phone.picture("arena-phone");

        phone.choose(".map-tools select", "137");
        phone.picture("arena-section-phone");
        phone.click(".map");
        phone.click(seat("137-7-10"));
        phone.sees(".basket", "137-7-10");
        phone.driver().navigate().refresh();
        phone.seesSeat("137-7-10", "mine");
        phone.picture("arena-seats-phone");

        desktop.open(link(randomUUID()));
        desktop.press("Choose seats");
        desktop.sees(".hint", "closer");
        desktop.run("document.querySelector('.map-tools select').focus()");
        desktop.key(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        desktop.seesValue(".map-tools select", "2");
        desktop.press("Whole");
        desktop.seesValue(".map-tools select", "");
        desktop.run("document.querySelector('.map').focus()");
        desktop.key("+", Keys.ARROW_DOWN, Keys.ENTER, Keys.ARROW_DOWN, Keys.ENTER);
        desktop.seesFocusOn(".seat.mine");
        desktop.key("-");
        desktop.seesFocusOn(".map");
    }

    @Test
    void theStageIsWhereTheFirstRowsFaceAndAnArenaHasNone() {
        desktop.open(link(user));
        String script = """
                const seat = (section, row, x, y) => ({seat: `${section}${row}${x}${y}`, section, row, position: x + y, x, y});
                const side = (section, from, step) => [0, 1, 2].flatMap(row => [0, 10, 20].map(y => seat(section, `${row}`, from + step * row, y)));
                import('/assets/hall/hall.js').then(async ({Hall}) => {
                    const [facingRight, arena] = [await Hall.of(side('A', 20, -10)), await Hall.of([...side('A', 20, -10), ...side('B', 90, 10)])];
                    arguments[0]([facingRight.seats.every(({left}) => left < facingRight.stage.left), arena.stage === null]);
                })""";

        assertThat(desktop.driver().executeAsyncScript(script)).isEqualTo(List.of(true, true));
    }

    @Test
    void twoGuestsOfTheDemoSeeEachOthersSeatsThoughOnlyOneHasAStream() throws Exception {
        try (Node demo = new Node(
                Servers.newDatabase(), Clock.systemUTC(), "--reward.demo=true", "--reward.pages.max-viewers=1")) {
            Shop sample = new Shop(demo.api());
            UUID concert = UUID.fromString("00000000-0000-4000-8000-000000000003");
            IntStream.range(0, 22)
                    .forEach(i -> sample.funding(concert, 2 + i % 3, "optionId", sample.option(concert, i % 4))
                            .held()
                            .confirm()
                            .ok());
            desktop.open(demo.api().url("/"));
            desktop.sees("#connection", "Live");
            phone.open(demo.api().url("/"));
            phone.sees("#connection", "몇 초마다");
            desktop.picture("rewards");
            phone.picture("rewards-phone");

            List.of(desktop, phone).forEach(guest -> guest.click(card(concert) + "a"));
            phone.sees(".categories", "Premium");
            phone.picture("theatre-phone");
            phone.click(".map");
            desktop.click(".map");
            for (String label : List.of("Stalls-G-12", "Stalls-G-13")) {
                desktop.click(seat(label));
                desktop.sees("dialog", label);
                desktop.choose("dialog select", "Adult");
                desktop.press("Hold for me");
                desktop.seesSeat(label, "mine");
            }
            desktop.choose("[aria-label='Ticket type: Stalls-G-13']", "Child");
            phone.seesSeat("Stalls-G-12", "held");
            desktop.sees(".total", "₩110,000");
            desktop.press("Whole");
            desktop.run("scrollTo(0, 0)");
            desktop.picture("seats");

            desktop.press("Check out");
            desktop.sees("button", "Pretend to pay ₩110,000");
            desktop.picture("checkout");
            desktop.press("Pretend to pay");
            desktop.sees(".notices", "Your payment has arrived");
            phone.seesSeat("Stalls-G-12", "sold");
        }
    }

    @Test
    void theSlowerBackerGetsTheNearestSeat() throws IOException {
        UUID hall = shop.reward(0);
        shop.loadPlan(hall, "section,row,number\n<b>,A,1\n<b>,A,2\n<b>,A,9").ok();
        desktop.open(link(user));
        desktop.press("Choose seats");
        desktop.seesSeat("<b>-A-1", "free");
        // The rival's request goes out between the click and the page's own.
        desktop.run("""
                const real = fetch;
                window.fetch = async (path, options) => {
                    if (options.method === 'POST') await real('/internal/rewards/reserve-stock', {method: 'POST',
                        headers: {'Content-Type': 'application/json', 'X-User-Id': crypto.randomUUID()},
                        body: JSON.stringify({fundingId: crypto.randomUUID(), items: [{rewardId: arguments[0], quantity: 1, seats: ['<b>-A-1']}]})});
                    return real(path, options);
                }""", hall.toString());

        desktop.click(seat("<b>-A-1"));

        desktop.sees(".notices", "nearest seat, <b>-A-2");
        desktop.seesSeat("<b>-A-1", "held");
        desktop.picture("nearest");
    }

    /** The canvas is watched as it is written on, at every place that panning can bring the rows to. */
    @Test
    void noWritingOnTheMapIsCoveredOrCutOff() throws IOException {
        shop.hall("ABC", 18);
        phone.open(link(user));
        phone.press("좌석 선택");
        phone.click(".map");
        phone.seesSeat("B-9", "free");
        phone.picture("rows-phone");

        assertThat(phone.driver().executeAsyncScript("""
            const done = arguments[0];
            const [map, faults, pen] = [document.querySelector('.map'), [], CanvasRenderingContext2D.prototype];
            const {fillText, fillRect, scale} = pen;
            let written = [];
            // A painting starts on a cleared canvas, and news from the stream can add one at any time.
            pen.scale = function () {
              written = [];
              scale.apply(this, arguments);
            };
            pen.fillText = function (text, x, y, widest) {
              const half = Math.min(this.measureText(text).width, widest ?? 0) / 2;
              if (widest) written.push({text, left: x - half});
              if (widest && (x - half < 0 || x + half > map.clientWidth)) faults.push(`${text} is cut off`);
              fillText.apply(this, arguments);
            };
            pen.fillRect = function (x, y, width) {
              if (x === 0) written.filter(({left}) => left < width).forEach(({text}) => faults.push(`${text} is covered`));
              fillRect.apply(this, arguments);
            };
            (async () => {
              for (const key of [...Array(9).fill('ArrowLeft'), ...Array(16).fill('ArrowRight')]) {
                written = [];
                map.dispatchEvent(new KeyboardEvent('keydown', {key}));
                await new Promise(resolve => setTimeout(resolve));
                if (!written.some(({text}) => text === 'B')) faults.push('B has no name');
              }
              done(faults);
            })()""")).isEqualTo(List.of());
        phone.seesNo(".map .hint");
    }

    @Test
    void theNameOfBoxesOnBothSidesStandsOnTheirOwnSeats() {
        desktop.open(site.url("/console/"));

        assertThat(desktop.driver().executeAsyncScript("""
        const seat = (section, x) => ({seat: section + x, section, row: 'A', number: '' + x, position: x, x, y: 0});
        import('/assets/hall/hall.js')
          .then(({Hall}) => Hall.of([seat('Boxes', 0), seat('Stalls', 4), seat('Stalls', 5), seat('Stalls', 6), seat('Boxes', 10)]))
          .then(hall => arguments[0](hall.sections.map(({namePlace}) => hall.tree.find(namePlace.left, namePlace.top).section)))""")).isEqualTo(List.of("Boxes", "Stalls"));
    }

    @Test
    void onlyANewPlanOrBlockLoadsTheHallAgainAndABlockOutlastsAReplayedRefund() {
        UUID hall = shop.hall("A", 4);
        Funding refunded = shop.funding(Funding.seats(hall, "A-1")).paid();
        desktop.open(link(user));
        desktop.press("Choose seats");
        desktop.seesSeat("A-1", "sold");
        String loads =
                "return performance.getEntriesByType('resource').filter(each => each.name.endsWith('/seats')).length";
        Object before = desktop.run(loads);

        shop.room(hall, 0, null).ok();
        desktop.sees("main", "the room is paused");
        shop.api().call("DELETE", Shop.path(hall) + "/waiting-room", null);
        shop.funding(Funding.seats(hall, "A-2")).held();
        desktop.seesSeat("A-2", "held");
        assertThat(desktop.run(loads)).isEqualTo(before);

        // The next page's stream starts before the refund.
        desktop.driver().get("about:blank");
        String head = site.bearing(shop.backerSession(user).at("/token"))
                .get("/api/campaign")
                .at("/position");
        refunded.restore().ok();
        shop.block(hall, "A-1").ok();
        desktop.open(link(user));
        desktop.sees(".rewards", "LP");
        desktop.run(
                "const real = fetch; window.fetch = (path, options) => real(path.replace(/after=\\d+/, 'after=' + arguments[0]), options)",
                head);
        desktop.press("Choose seats");
        shop.funding(Funding.seats(hall, "A-3")).held();
        desktop.seesSeat("A-3", "held");
        desktop.seesSeat("A-1", "blocked");
    }
}
