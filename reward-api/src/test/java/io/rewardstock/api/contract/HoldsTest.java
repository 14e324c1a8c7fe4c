package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.item;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.ShopTest;
import io.rewardstock.domain.job.Sweeps;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class HoldsTest extends ShopTest {
    @Test
    void aHoldEndsAtItsDeadlineAndNotBefore() {
        UUID reward = shop.reward(2, "holdSeconds", 10);
        Funding unpaid = shop.funding(reward, 1).held();
        shop.funding(reward, 1).held().confirm().ok();

        clock.advance(Duration.ofMillis(9_999));
        node.bean(Sweeps.class).expireDueHolds();
        assertThat(unpaid.status()).isEqualTo("PENDING");
        clock.advance(Duration.ofMillis(1));

        unpaid.becomes("EXPIRED");
        assertThat(shop.stock(reward)).isEqualTo("1/0/1");
        unpaid.reserve().conflict("RESERVATION_CLOSED");
        unpaid.extend().conflict("RESERVATION_NOT_HELD");
    }

    @Test
    void eachUnitsPriceIsStored() {
        UUID reward = shop.reward(20, "price", 10_000);
        Funding funding = shop.funding(reward, 1).held();
        shop.patch(reward, "price", 25_000).ok();

        assertThat(funding.change(item(reward, 10)).ok().at("/totalAmount")).isEqualTo("235000");
        assertThat(funding.change(item(reward, 2)).ok().at("/totalAmount")).isEqualTo("35000");
    }
}
