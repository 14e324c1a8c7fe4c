package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReservingTest extends ContractTest {
    @Test
    void aCrowdSellsARewardOutExactly() {
        UUID reward = shop.reward(40);

        List<Answer> answers = Crowd.together(100, i -> Crowd.resending(shop.funding(reward, 1)::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 40L, "OUT_OF_STOCK", 60L));
        assertThat(shop.stock(reward)).isEqualTo("0/40/0");
    }

    @Test
    void aRepeatTakesNothingEvenWhenItRacesItselfOrTheSaleHasClosed() {
        UUID reward = shop.reward(5);
        Funding funding = shop.funding(reward, 2);

        Set<String> bodies = Crowd.together(
                        12, i -> Crowd.resending(funding::reserve).ok())
                .stream()
                .map(Answer::body)
                .collect(toSet());
        shop.patch(reward, "closesAt", clock.inSeconds(0)).ok();

        assertThat(bodies).containsExactly(funding.reserve().ok().body());
        funding.by(randomUUID()).reserve().conflict("FUNDING_CONFLICT");
        funding.withItems(item(reward, 1)).reserve().conflict("FUNDING_CONFLICT");
        assertThat(shop.stock(reward)).isEqualTo("3/2/0");
    }

    @Test
    void oneFundingUnderManyRewardsLocksIsStoredOnce() {
        List<UUID> rewards = Stream.generate(() -> shop.reward(1)).limit(8).toList();
        Funding funding = shop.funding();

        List<Answer> answers =
                Crowd.together(8, i -> Crowd.resending(funding.withItems(item(rewards.get(i), 1))::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 1L, "FUNDING_CONFLICT", 7L));
    }

    @Test
    void aPurchaseLimitHoldsUnderARaceAndCountsWhatCameBeforeIt() {
        UUID reward = shop.reward(50);
        Funding first = shop.funding(reward, 1).held();
        first.confirm().ok();
        shop.patch(reward, "purchaseLimitPerPerson", 3).ok();

        List<Answer> answers = Crowd.together(12, i -> Crowd.resending(first.again()::reserve));

        assertThat(Crowd.outcomes(answers)).isEqualTo(Map.of("200", 2L, "PURCHASE_LIMIT", 10L));
        first.restore().ok();
        first.again().reserve().ok();
    }

    @Test
    void confirmAndRestoreEachCountOnce() {
        UUID reward = shop.reward(5);
        Funding funding = shop.funding(reward, 2).held();

        funding.by(randomUUID()).confirm().refused(403, "FORBIDDEN");
        funding.confirm(1).conflict("RESERVATION_CHANGED");
        funding.confirm(60_000).ok();
        funding.confirm().ok();
        assertThat(shop.stock(reward)).isEqualTo("3/0/2");
        funding.restore().ok();
        funding.restore().ok();

        assertThat(shop.stock(reward)).isEqualTo("5/0/0");
        funding.confirm().conflict("RESERVATION_CLOSED");
        funding.reserve().conflict("RESERVATION_CLOSED");
        assertThat(funding.read().each("/history", "type")).containsExactly("RESERVED", "CONFIRMED", "RESTORED");
    }

    @Test
    void aReserveOvertakenByItsRestoreTakesNothing() {
        Funding funding = shop.funding(shop.reward(1), 1);

        funding.confirm().refused(404, "RESERVATION_NOT_FOUND");
        assertThat(funding.restore().ok().at("/reservedItems")).isEqualTo("[]");

        funding.reserve().conflict("RESERVATION_CLOSED");
    }

    @Test
    void queueingNeedsABroker() {
        shop.funding(shop.reward(1), 1).queue().refused(501, "QUEUE_NOT_CONFIGURED");
    }

    @Test
    void aResentConfirmIsNotRefusedForALaterChange() {
        UUID reward = shop.reward(5);
        Funding funding = shop.funding(reward, 3).held();
        funding.change(Funding.item(reward, 2)).ok();
        funding.confirm(60_000).ok();
        funding.change(Funding.item(reward, 1)).ok();

        assertThat(funding.confirm(60_000).ok().at("/totalAmount")).isEqualTo("30000");
        funding.confirm(90_000).conflict("RESERVATION_CHANGED");
    }
}
