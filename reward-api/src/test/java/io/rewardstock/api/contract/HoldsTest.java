package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.item;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.domain.job.Sweeps;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HoldsTest extends ContractTest {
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
    void aLateConfirmTakesTheStockAgainOnlyIfItIsFree() {
        UUID reward = shop.reward(1, "holdSeconds", 10);
        Funding late = shop.funding(reward, 1).held();
        clock.advanceSeconds(10);
        late.becomes("EXPIRED");
        Funding other = shop.funding(reward, 1).held();

        late.confirm().conflict("RESERVATION_EXPIRED");
        other.restore().ok();
        shop.patch(reward, "closesAt", clock.inSeconds(0), "price", 1).ok();

        assertThat(late.confirm().ok().at("/totalAmount")).isEqualTo("30000");
        assertThat(shop.stock(reward)).isEqualTo("0/0/1");
    }

    @Test
    void extendingStopsAtThreeHoldLengths() {
        Funding funding = shop.funding(shop.reward(1, "holdSeconds", 10), 1).held();
        List<String> expected = Stream.of(19, 28, 30).map(clock::inSeconds).toList();

        List<String> deadlines = Stream.generate(() -> {
                    clock.advanceSeconds(9);
                    return funding.extend().ok().at("/expiresAt");
                })
                .limit(3)
                .toList();

        assertThat(deadlines).isEqualTo(expected);
    }

    @Test
    void aChangeKeepsIdsAndPricesAndOnlyARiseMeetsTheWindow() {
        UUID reward = shop.reward(3);
        UUID brief = shop.reward(1, "holdSeconds", 5);
        Funding funding = shop.funding(reward, 2).held();
        String reservationId = funding.read().at("/reservedItems/0/reservationId");
        shop.patch(reward, "price", 99).ok();

        funding.change(item(reward, 4)).conflict("OUT_OF_STOCK");
        Answer changed = funding.changeAt(1, item(reward, 3), item(brief, 1)).ok();

        assertThat(changed.at("/reservedItems/0/reservationId")).isEqualTo(reservationId);
        assertThat(changed.at("/reservedItems/0/itemAmount")).isEqualTo("90000");
        assertThat(changed.at("/expiresAt")).isEqualTo(clock.inSeconds(5));
        funding.changeAt(1, item(reward, 1)).conflict("RESERVATION_CHANGED");
        funding.confirm().ok();
        shop.patch(reward, "closesAt", clock.inSeconds(0)).ok();
        assertThat(funding.change(item(reward, 1)).ok().at("/status")).isEqualTo("CONFIRMED");
        funding.change(item(reward, 2)).conflict("SALE_CLOSED");
        assertThat(List.of(shop.stock(reward), shop.stock(brief))).containsExactly("2/0/1", "1/0/0");
    }
}
