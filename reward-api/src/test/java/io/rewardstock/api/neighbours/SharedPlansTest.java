package io.rewardstock.api.neighbours;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.ShopTest;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.infra.postgres.rows.SeatPlans;
import io.rewardstock.infra.settings.Profile;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedPlansTest extends ShopTest {
    @Test
    void nightsWithTheSamePlanShareItInMemory() {
        List<UUID> planIds = Stream.of("AB", "AB", "AC")
                .map(rows -> UUID.fromString(shop.read(shop.hall(rows, 3)).at("/seatPlanId")))
                .toList();
        cluster.database().sql().update("update seat_plan set digest = null where id = ?", planIds.get(1));
        SeatPlans restarted = new SeatPlans(cluster.database().sql());
        List<SeatPlan> plans = planIds.stream().map(restarted::plan).toList();

        assertThat(plans).extracting(SeatPlan::id).isEqualTo(planIds);
        assertThat(plans.get(0).seats())
                .isSameAs(plans.get(1).seats())
                .isNotEqualTo(plans.get(2).seats());
    }

    @Test
    void anotherNodeFreesSeatsWithoutThePlanAlsoAfterItWasReplaced() {
        UUID hall = shop.reward(0);
        String section = "section,row,number\n" + randomUUID();
        shop.loadPlan(hall, section + ",B,1-4").ok();
        Funding funding = shop.funding(hall, 2).held();
        shop.funding(hall, 1).held();
        UUID planId =
                UUID.fromString(shop.loadPlan(hall, section + ",B,0-4").ok().at("/seatPlanId"));
        Node other = cluster.node(Profile.BASELINE);

        funding.via(other.api()).confirm().ok();
        funding.via(other.api()).restore().ok();

        assertThat(other.bean(SeatPlans.class).inMemory(planId)).isFalse();
        assertThat(shop.seatStatuses(hall)).containsOnlyOnce("HELD").doesNotContain("SOLD");
    }
}
