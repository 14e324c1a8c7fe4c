package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.ShopTest;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReservationFiltersTest extends ShopTest {
    @Test
    void eachFilterMeansWhatItSaysWithTrueAndWithFalse() {
        UUID shirt = shop.reward(9);
        UUID mug = shop.reward(9);
        Funding held = shop.funding(shirt, 1).held();
        Funding paid = shop.funding(shirt, 1).paid();
        Funding half =
                shop.funding(Funding.item(shirt, 1), Funding.item(mug, 1)).paid();
        half.redeem(randomUUID(), Funding.item(mug, 1)).ok();
        Funding used = shop.funding(shirt, 1).paid();
        used.redeem(randomUUID()).ok();
        Funding refunded = shop.funding(shirt, 1).paid();
        refunded.restore().ok();

        assertLists("status=PENDING&status=RESTORED", held, refunded);
        assertLists("confirmed=false", held);
        assertLists("unredeemed=true", paid, half);
        assertLists("unredeemed=false", used);
        assertLists("unredeemed=false&rewardId=" + mug, half);
        assertLists("redeemed=true", half, used);
        assertLists("redeemed=true&rewardId=" + shirt, used);
        assertLists("redeemed=false", held, paid, refunded);
        assertLists("redeemed=false&rewardId=" + shirt, held, paid, half, refunded);
        assertThat(api.get("/internal/reservations?status=RESTORED&status=PENDING&order=newest&limit=1000")
                        .each("/items", "status"))
                .containsOnly("RESTORED", "PENDING");
    }

    private void assertLists(String filter, Funding... expected) {
        String query = "?projectId=" + shop.projectId() + "&" + filter;
        String[] ids =
                Stream.of(expected).map(funding -> funding.id().toString()).toArray(String[]::new);
        assertThat(api.get("/internal/reservations" + query).ok().each("/items", "fundingId"))
                .as(filter)
                .containsExactlyInAnyOrder(ids);
        assertThat(api.get("/internal/reservations.csv" + query)
                        .ok()
                        .body()
                        .lines()
                        .skip(1)
                        .map(line -> line.substring(0, 36)))
                .as(filter)
                .containsOnly(ids);
    }
}
