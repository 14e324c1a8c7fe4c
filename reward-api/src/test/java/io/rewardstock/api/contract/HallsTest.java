package io.rewardstock.api.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.ShopTest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class HallsTest extends ShopTest {
    @Test
    void adultsAndChildrenRaceForOneCategory() {
        UUID hall = shop.theatre(6);
        shop.block(hall, "A-6").ok();
        List<Map<String, Object>> types = List.of(shop.ticket(hall, 0), shop.ticket(hall, 1));

        List<Answer> answers = Crowd.together(20, i -> Crowd.resending(shop.funding(types.get(i % 2))::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 5L, "OUT_OF_STOCK", 15L));
        assertThat(shop.read(hall).each("/options", "available")).containsExactly("0", "0", "5");
        assertThat(shop.seatStatuses(hall)).startsWith("HELD", "HELD", "HELD", "HELD", "HELD", "BLOCKED", "FREE");
    }

    @Test
    void aWrongCategoryIsToldBeforeALostSeat() {
        UUID hall = shop.theatre(3);
        shop.funding(shop.ticket(hall, 0, "A-1")).held();

        shop.funding(shop.ticket(hall, 2, "A-1")).reserve().refused(400, "WRONG_CATEGORY");
        shop.funding(shop.ticket(hall, 1, "A-1")).reserve().conflict("SEAT_TAKEN");
    }

    @Test
    void aSeatSellsAsSoonAsItIsUnblocked() {
        UUID hall = shop.hall("A", 2);
        shop.block(hall, "A-1").ok();
        shop.funding(Funding.seats(hall, "A-1")).reserve().conflict("SEAT_TAKEN");

        shop.unblock(hall, "A-1").ok();

        shop.funding(Funding.seats(hall, "A-1")).reserve().ok();
    }

    @Test
    void unblockingServesAWaiter() {
        UUID hall = shop.theatre(2);
        shop.block(hall, "B-2").ok();
        shop.room(hall, 5, null).ok();
        Funding waiter = shop.funding(shop.ticket(hall, 2)).waiting();

        shop.unblock(hall, "B-2").ok();

        assertThat(waiter.becomes("PENDING").seats()).containsExactly("B-2");
        waiter.change(shop.ticket(hall, 2, "B-1")).ok();
    }

    @Test
    void aDryRunAnswersWhatLoadingWouldAndAnyNodeReadsItBack() {
        UUID hall = shop.reward(0);
        shop.loadPlan(hall, "seat\nA1\nA2\nA3").ok();
        shop.funding(Funding.seats(hall, "A1")).held();
        shop.block(hall, "A1", "A2").ok();
        String seats = Shop.path(hall) + "/seats";
        String plan = "Platz\tgrade\tx\ty\twheelchair\tNotiz\nB1\tR\t1.5\t-2\ty\nA1\nA2";
        Api tabs = api.with("Content-Type", "text/tab-separated-values");

        assertThat(tabs.call("PUT", seats, plan)
                        .refused(400, "INVALID_SEAT_PLAN")
                        .each("/columns", ""))
                .contains("Platz");
        tabs.call("PUT", seats + "?dryRun=true", "seat\nB1").conflict("STOCK_IN_USE");
        assertThat(tabs.call("PUT", seats + "?dryRun=true&row=", "row\tseat\nA\tA1")
                        .ok()
                        .each("/ignored", ""))
                .containsExactly("row");
        Answer tried =
                tabs.call("PUT", seats + "?number=Platz&dryRun=true", plan).ok();
        assertThat(api.get(seats).each("/seats", "seat")).containsExactly("A1", "A2", "A3");
        tabs.call("PUT", seats + "?number=Platz", plan).ok();

        assertThat(tried.each("/seats", "status")).containsExactly("FREE", "HELD", "BLOCKED");
        assertThat(tried.each("/ignored", "")).containsExactly("Notiz");
        assertThat(tried.at("/seats/0"))
                .endsWith("\"category\":\"R\",\"blocked\":false,\"accessible\":true,\"x\":1.5,\"y\":-2.0}");
        assertThat(Cluster.profiles().stream()
                        .map(other -> cluster.node(other).api().get(seats).at("/seats")))
                .containsOnly(tried.at("/seats"));
    }
}
