package io.rewardstock.domain.billing;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BillingTest extends Sale {
    private final UUID friday = reward(99, terms -> terms.price = 5_000);
    private final UUID saturday = reward(99, terms -> terms.price = 7_000);
    private final UUID parking = reward(99, terms -> {
        terms.price = 300;
        terms.addOnTo = List.of(friday, saturday);
    });
    private final Backer buyer = backer();
    private final Backer friend = backer();

    @Test
    void aHoldCostsNothingWhateverHappensToIt() {
        buyer.holding(units(friday, 2)).changesTo(units(saturday, 1));
        cancel(saturday);
        sweep(buyer);
        assertThat(buyer.status()).isEqualTo("RESTORED");
        assertThat(buyer.billing()).isEmpty();
    }

    @Test
    void eachStepHasTheDifference() {
        buyer.holding(units(friday, 2)).paid().changesTo(units(friday, 1));
        buyer.changesTo(units(saturday, 1));
        buyer.changesTo(costing(7_000, friday, 3));
        buyer.restores();
        assertThat(buyer.billing())
                .containsExactly(
                        entry(10_000, "CONFIRMED", buyer),
                        entry(-5_000, "CHANGED", buyer),
                        entry(2_000, "CHANGED", buyer),
                        entry(-7_000, "RESTORED", buyer));
    }

    @Test
    void aCompHasNoEntry() {
        buyer.holding(costing(0, friday, 1)).paid().restores();
        assertThat(buyer.billing()).isEmpty();
    }

    @Test
    void aLateConfirmIsCharged() {
        assertThat(buyer.holding(units(friday, 1)).expired().paid().billing())
                .containsExactly(entry(5_000, "CONFIRMED", buyer));
    }

    @Test
    void aGiftIsRefundedToItsPayerThroughAnyChain() {
        Backer third = backer();
        buyer.holding(units(friday, 3)).paid().givesPart(friend, units(friday, 2));
        friend.givesPart(third, units(friday, 1));
        third.gives(backer());
        cancel(friday);
        sweep(buyer, friend, third);
        assertThat(friend.billing())
                .containsExactly(cancelled(-5_000, friday, buyer))
                .isEqualTo(third.billing());
    }

    @Test
    void whoeverOwnsItAtTheConfirmPays() {
        buyer.holding(units(friday, 1)).gives(friend);
        assertThat(buyer.as(friend).paid().billing()).containsExactly(entry(5_000, "CONFIRMED", buyer.as(friend)));
    }

    @Test
    void aFallGoesToTheLatestPaymentsWithOneEntryForEachPayer() {
        Backer given = buyer.as(friend);
        buyer.holding(units(friday, 2)).paid().gives(friend);
        given.changesTo(units(friday, 3));
        given.gives(buyer);
        buyer.changesTo(units(friday, 4));
        buyer.changesTo(units(friday, 1));
        assertThat(buyer.billing())
                .endsWith(
                        entry(5_000, "CHANGED", given),
                        entry(5_000, "CHANGED", buyer),
                        entry(-10_000, "CHANGED", buyer),
                        entry(-5_000, "CHANGED", given));
    }

    @Test
    void aPartTakesThePayersOfItsUnitsAlong() {
        Backer given = buyer.as(friend);
        Backer third = backer();
        buyer.holding(units(friday, 1)).paid().gives(friend);
        given.changesTo(units(friday, 3));
        given.givesPart(third, units(friday, 2));

        third.changesTo(units(friday, 1));
        third.restores();
        given.restores();

        assertThat(third.billing()).containsExactly(entry(-5_000, "CHANGED", given), entry(-5_000, "RESTORED", buyer));
        assertThat(given.billing()).endsWith(entry(-5_000, "RESTORED", given));
    }

    @Test
    void anAddOnIsRefundedWithTheLastOfItsMainRewardsToBeCancelled() {
        buyer.holding(units(friday, 1), units(saturday, 1), units(parking, 1)).paid();
        cancel(saturday);
        pass(1);
        cancel(friday);
        sweep(buyer);
        assertThat(buyer.billing()).endsWith(cancelled(-5_300, friday, buyer), cancelled(-7_000, saturday, buyer));
    }

    @Test
    void anAddOnIsNotRefundedWithAnUnrelatedRewardThatWasCancelledLater() {
        UUID shirt = reward(9);
        buyer.holding(units(friday, 1), units(parking, 1), units(shirt, 1)).paid();
        cancel(friday);
        pass(1);
        cancel(shirt);
        sweep(buyer);

        assertThat(buyer.billing()).contains(cancelled(-5_300, friday, buyer), cancelled(-100, shirt, buyer));
    }

    @Test
    void anIncreaseJoinsThePaymentOfTheSamePayer() {
        buyer.holding(units(friday, 1)).paid().gives(friend);
        buyer.as(friend).gives(buyer);
        buyer.changesTo(units(friday, 3));
        buyer.gives(friend);

        assertThat(buyer.stored().payments())
                .containsExactly(
                        new Payment(projectId, buyer.fundingId(), buyer.caller().userId(), 15_000));
    }

    @Test
    void theEarlierEndingIsTheCause() {
        buyer.holding(units(friday, 1), units(saturday, 1), units(parking, 1)).paid();
        cancel(friday);
        pass(1);
        fail();
        pass(1);
        cancel(saturday);
        sweep(buyer);
        assertThat(buyer.billing()).endsWith(cancelled(-5_000, friday, buyer), entry(-7_300, "PROJECT_FAILED", buyer));
    }

    @Test
    void eachProjectHasItsOwnEntries() {
        UUID other = anotherProjectsReward();
        buyer.holding(units(friday, 1)).paid().changesTo(costing(5_000, other, 1));
        assertThat(buyer.billing())
                .extracting(each -> each.projectId().equals(projectId) + " " + each.amount())
                .containsExactly("true 5000", "true -5000", "false 5000");
    }

    private void sweep(Backer... backers) {
        Stream.of(backers).forEach(each -> run(new Settle(each.fundingId())));
    }

    private BillingEntry entry(long amount, String cause, Backer payer) {
        return new BillingEntry(
                projectId,
                amount,
                BillingEntry.Cause.valueOf(cause),
                null,
                payer.fundingId(),
                payer.caller().userId(),
                cause.equals("CONFIRMED"),
                now);
    }

    private BillingEntry cancelled(long amount, UUID reward, Backer payer) {
        return new BillingEntry(
                projectId,
                amount,
                BillingEntry.Cause.REWARD_CANCELLED,
                reward,
                payer.fundingId(),
                payer.caller().userId(),
                false,
                now);
    }
}
