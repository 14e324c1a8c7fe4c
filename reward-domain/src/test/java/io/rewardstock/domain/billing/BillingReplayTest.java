package io.rewardstock.domain.billing;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BillingReplayTest extends Sale {
    private final UUID night = reward(9, terms -> terms.price = 50);
    private final Backer buyer = backer();
    private final Backer friend = backer();

    @Test
    void aHistoryComesToWhatItsStepsDid() {
        buyer.holding(units(night, 3)).paid().givesPart(friend, units(night, 2));
        friend.changesTo(units(night, 4));
        friend.gives(backer());
        cancel(night);
        run(new Settle(friend.fundingId()));
        BillingReplay replay = new BillingReplay();
        for (Transition step : memory.events) {
            BillingReplay.State state = replay.next(stored(step), memory.catalog()::billed);
            assertThat(state.status()).isEqualTo(step.after().status());
            assertThat(state.entries())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("settled")
                    .isEqualTo(step.billing());
            assertThat(state.givers()).isEqualTo(step.after().origin().givers());
        }
    }

    @Test
    void aFallWentToTheLatestPaymentWhateverWasReturned() {
        UUID other = reward(9, terms -> terms.price = 70);
        buyer.holding(units(night, 1)).paid().gives(friend);
        buyer.as(friend).changesTo(units(night, 1), units(other, 1));
        buyer.as(friend).changesTo(units(other, 1));
        BillingReplay replay = new BillingReplay();
        memory.events.forEach(step -> replay.next(stored(step), memory.catalog()::billed));

        assertThat(replay.latest().get(buyer.fundingId()).entries())
                .extracting(BillingEntry::payerUserId, BillingEntry::amount)
                .containsExactly(tuple(friend.caller().userId(), -50L));
    }

    @Test
    void aPartWhoseSourceIsGoneIsChargedToItsGiver() {
        buyer.holding(units(night, 3)).paid().givesPart(friend, units(night, 2));
        BillingReplay.State state =
                new BillingReplay().next(stored(memory.events.get(memory.events.size() - 1)), memory.catalog()::billed);
        assertThat(state.entries())
                .containsExactly(new BillingEntry(
                        projectId,
                        100,
                        BillingEntry.Cause.CONFIRMED,
                        null,
                        buyer.fundingId(),
                        buyer.caller().userId(),
                        null,
                        now));
    }

    @Test
    void onePayersRisesAreOnePaymentAndAFallLeavesTheRestOfIt() {
        buyer.holding(units(night, 1)).paid().changesTo(units(night, 4));
        buyer.changesTo(units(night, 3));
        BillingReplay replay = new BillingReplay();
        memory.events.forEach(step -> replay.next(stored(step), memory.catalog()::billed));

        assertThat(replay.latest().get(buyer.fundingId()).payments())
                .containsExactly(new Payment(projectId, buyer.payer(), 150));
    }

    @Test
    void twoCancellationsInOneStepAreEachBookedUnderTheirOwnReward() {
        UUID other = reward(9);
        buyer.holding(units(night, 1), units(other, 1)).paid();
        cancel(night);
        pass(1);
        cancel(other);
        run(new Settle(buyer.fundingId()));
        BillingReplay replay = new BillingReplay();
        memory.events.forEach(step -> replay.next(stored(step), memory.catalog()::billed));

        assertThat(replay.latest().get(buyer.fundingId()).entries())
                .extracting(BillingEntry::cancelledRewardId, BillingEntry::amount)
                .containsExactlyInAnyOrder(tuple(night, -50L), tuple(other, -100L));
    }

    private static BillingReplay.Step stored(Transition step) {
        return new BillingReplay.Step(
                step.type(),
                step.at(),
                step.after().ownerAsPayer(),
                step.after().items().stream().collect(toMap(ReservedItem::rewardId, ReservedItem::itemAmount)),
                step.type() == EventType.RESTORED ? "system" : "service",
                step.note());
    }
}
