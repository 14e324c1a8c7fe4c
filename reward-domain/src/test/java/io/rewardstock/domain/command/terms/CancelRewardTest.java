package io.rewardstock.domain.command.terms;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.command.sales.Import;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CancelRewardTest extends Sale {
    private final UUID friday = reward(9);
    private final UUID saturday = reward(9);
    private final UUID parking = reward(9, terms -> terms.addOnTo = List.of(friday));

    @Test
    void itIsClosedForGoodAndMayBeCancelledAgain() {
        Backer late = backer().holding(units(friday, 1)).expired();

        assertThat(List.of(
                        run(new CancelReward(friday, false).expecting(2)),
                        cancel(friday),
                        run(new CancelReward(friday, false).expecting(1))))
                .containsExactly("REWARD_CHANGED", "OK", "OK");

        assertThat(List.of(
                        backer().reservesAsStaff(units(friday, 1), Bypass.values()),
                        backer().joins(units(friday, 1)),
                        late.confirms(),
                        edit(friday, terms -> terms.closesAt = null),
                        room(friday, 1, null)))
                .containsExactly("SALE_CLOSED", "SALE_CLOSED", "RESERVATION_EXPIRED", "REWARD_ENDED", "REWARD_ENDED");
        assertThat(view(friday).ending().at()).isEqualTo(now);
        assertThat(memory.edits.get(friday))
                .singleElement()
                .satisfies(edit -> assertThat(edit.changes())
                        .extracting(Edit.FieldChange::field)
                        .containsExactly("closesAt", "ending.outcome"));
    }

    @Test
    void itsItemsLeaveWithTheAddOnsThatTheyStrand() {
        UUID valet = reward(9, terms -> terms.addOnTo = List.of(parking));
        UUID drink = reward(9, terms -> terms.addOnTo = List.of(friday, saturday));
        Backer both = backer().holding(
                        units(valet, 1), units(friday, 1), units(parking, 1), units(drink, 1), units(saturday, 1));
        Backer one = backer().holding(units(friday, 2), units(parking, 1)).paid();
        Instant deadline = both.deadline();
        cancel(friday);

        assertThat(together(new Settle(both.fundingId()), new Settle(one.fundingId()), new Settle(both.fundingId())))
                .containsExactly("true", "true", "false");

        assertThat(both.stored().rewardIds()).containsExactlyInAnyOrder(drink, saturday);
        assertThat(List.of(both.history().get(1), both.amount(), both.deadline()))
                .containsExactly(EventType.CHANGED, 200L, deadline);
        assertThat(List.of(one.status(), one.amount(), stock(parking))).containsExactly("RESTORED", 300L, "9/0/0");
    }

    @Test
    void noCommandGetsAheadOfTheSweep() {
        Backer paying = backer().holding(units(friday, 1));
        Backer resending = backer().holding(units(friday, 1));
        Backer isRedemption = backer().holding(units(friday, 1)).paid();
        Backer giving = backer().holding(units(friday, 1), units(saturday, 1)).paid();
        Backer mixed = backer().holding(units(friday, 1), units(saturday, 1));
        cancel(friday);

        assertThat(List.of(
                        paying.confirms(),
                        resending.reserves(units(friday, 1)),
                        isRedemption.redeems(randomUUID()),
                        giving.givesPart(backer(), units(friday, 1)),
                        mixed.confirms(200L)))
                .containsExactly(
                        "RESERVATION_CLOSED",
                        "RESERVATION_CLOSED",
                        "RESERVATION_CLOSED",
                        "NOT_IN_RESERVATION",
                        "RESERVATION_CHANGED");
    }

    @Test
    void aRepeatBeforeTheSweepIsAnsweredWithWhatIsLeft() {
        Item[] both = {units(friday, 1), units(saturday, 1)};
        Backer resending = backer().holding(both);
        Import order = new Import(
                randomUUID(),
                randomUUID(),
                List.of(costing(70, friday, 1), costing(30, saturday, 1)),
                new Import.Times(now, now, null, List.of(), null),
                null,
                null);
        run(order);
        cancel(friday);

        assertThat(List.of(resending.reserves(both), run(order))).containsExactly("PENDING", "CONFIRMED");

        assertThat(resending.stored().rewardIds()).containsExactly(saturday);
        assertThat(memory.reservations.get(order.fundingId()).totalAmount()).isEqualTo(30);
    }

    @Test
    void aRepeatLeavesTheRewardsThatItHasNotLockedToTheSweep() {
        Backer resending = backer().holding(units(saturday, 1));
        resending.changesTo(units(friday, 1), units(saturday, 1));
        cancel(friday);

        assertThat(resending.reserves(units(saturday, 1))).isEqualTo("PENDING");
        assertThat(stock(friday)).endsWith("/1/0");
    }

    @Test
    void aRestoreBeforeTheSweepLeavesTheCancellationItsRefundUnlessThatIsSettled() {
        Backer leaving = backer().holding(units(friday, 1), units(saturday, 1)).paid();
        Backer chargedBack =
                backer().holding(units(friday, 1), units(saturday, 1)).paid();
        cancel(friday);

        leaving.restores();
        chargedBack.restoresSettled(chargedBack);

        assertThat(leaving.billing())
                .extracting(BillingEntry::cause, BillingEntry::amount, BillingEntry::settled)
                .endsWith(
                        tuple(BillingEntry.Cause.REWARD_CANCELLED, -100L, false),
                        tuple(BillingEntry.Cause.RESTORED, -100L, false));
        assertThat(chargedBack.billing()).extracting(BillingEntry::settled).containsExactly(true, true);
    }

    @Test
    void thoseWhoWaitAreTurnedAway() {
        Backer queued = backer();
        queued.queues(units(friday, 1), units(saturday, 1));
        room(friday, 0, null);
        Backer waiter = backer().waiting(units(friday, 1));
        cancel(friday);

        assertThat(waiter.joins(units(friday, 1))).isEqualTo("RESERVATION_CLOSED");
        together(new Settle(queued.fundingId()), new Settle(waiter.fundingId()));

        assertThat(List.of(queued.status(), waiter.status())).containsOnly("SALE_CLOSED");
    }

    @Test
    void aRedeemedUnitStaysUntilThatIsUndone() {
        UUID scan = randomUUID();
        Backer parked = backer().holding(units(friday, 1), units(parking, 1), units(saturday, 1))
                .paid();
        parked.redeems(scan, units(friday, 1));
        cancel(friday);

        assertThat(List.of(
                        run(new Settle(parked.fundingId())),
                        parked.redeems(randomUUID(), units(friday, 1)),
                        parked.gives(backer()),
                        parked.givesPart(backer(), units(friday, 1))))
                .containsExactly("true", "REWARD_ENDED", "REWARD_ENDED", "REWARD_ENDED");
        assertThat(parked.redeemed().used()).containsExactly(1, 1);
        assertThat(parked.redeems(randomUUID())).isEqualTo("REWARD_ENDED");

        parked.undoes(scan);
        assertThat(parked.stored().rewardIds()).containsExactly(saturday);
    }

    @Test
    void itMayRefundWhatAFailedProjectLeft() {
        UUID shirt = reward(9);
        Backer mixed =
                backer().holding(units(friday, 1), units(shirt, 1)).paid().redeemed(units(shirt, 1));
        fail();

        assertThat(List.of(
                        run(new Settle(mixed.fundingId())),
                        run(new CancelReward(shirt, true)),
                        run(new Settle(mixed.fundingId()))))
                .containsExactly("true", "OK", "true");
        assertThat(mixed.amount()).isZero();
        assertThat(mixed.stored().rewardIds()).containsExactly(shirt);
    }

    @Test
    void onlyARepeatPassesWithTheRevisionFromBefore() {
        assertThat(Stream.of(false, false, true)
                        .map(refundRedeemed -> run(new CancelReward(friday, refundRedeemed).expecting(1))))
                .containsExactly("OK", "OK", "REWARD_CHANGED");
    }
}
