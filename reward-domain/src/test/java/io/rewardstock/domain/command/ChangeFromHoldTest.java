package io.rewardstock.domain.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.ChangeFromHold;
import io.rewardstock.domain.command.sales.ConfirmFunding;
import io.rewardstock.domain.command.sales.RestoreFunding;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Money;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ChangeFromHoldTest extends Money {

    private final UUID early = reward(1, terms -> terms.price = 3_000);
    private final UUID deluxe = reward(2, terms -> {
        terms.price = 9_000;
        terms.holdSeconds = 60;
    });
    private final Backer hold = named("H", a.again());

    private void paid(Item... items) {
        a.holding(items).paid();
        entries();
    }

    private String adds(Change.Pricing pricing, Integer revision, Item... items) {
        return run(new ChangeFromHold(
                new Change(a.fundingId(), a.caller(), List.of(items), revision, Set.of(), pricing, null),
                hold.fundingId()));
    }

    @Test
    void aPaidUpgradeMovesTheUnitsAndRecordsTheHoldsPayment() {
        paid(units(early, 1));
        hold.holding(units(deluxe, 1));
        reprice(deluxe, 20_000);

        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("CONFIRMED");

        assertThat(entries()).containsExactly("+6000 H settled");
        assertThat(List.of(stock(early), stock(deluxe), hold.status())).containsExactly("1/0/0", "1/0/1", "RESTORED");
        assertThat(memory.events.subList(memory.events.size() - 2, memory.events.size()))
                .extracting(Transition::type, step -> step.note().otherFundingId())
                .containsExactly(tuple(EventType.RESTORED, a.fundingId()), tuple(EventType.CHANGED, hold.fundingId()));
        a.restores();
        assertThat(entries()).containsExactly("-6000 H", "-3000 A");
    }

    @Test
    void aDryRunPricesItAndLeavesBothAlone() {
        paid(units(early, 1));
        hold.holding(units(deluxe, 1));

        assertThat(adds(new Change.Pricing(Map.of(), 9_000L, true, null), 2, units(deluxe, 1)))
                .isEqualTo("CONFIRMED");
        assertThat(adds(new Change.Pricing(Map.of(), 8_000L, true, null), 2, units(deluxe, 1)))
                .isEqualTo("RESERVATION_CHANGED");

        assertThat(List.of(stock(early), stock(deluxe), hold.status())).containsExactly("0/0/1", "1/1/0", "PENDING");
        assertThat(entries()).isEmpty();
    }

    @Test
    void anExchangeForLessMakesARefundThatIsDue() {
        paid(units(deluxe, 1));
        hold.holding(units(early, 1));

        a.adds(hold, units(early, 1));

        assertThat(entries()).containsExactly("-6000 A");
    }

    @Test
    void theHoldsUnitsAreAlwaysAddedAndOldOnesLeaveToFit() {
        UUID hall = hall("A", 6);
        paid(seats(hall, "A-1", "A-2"));
        reprice(hall, 150);
        hold.holding(seats(hall, "A-5"));

        assertThat(a.adds(hold, units(hall, 2))).isEqualTo("CONFIRMED");

        assertThat(a.seats()).containsExactly("A-1", "A-5");
        assertThat(entries()).containsExactly("+50 H settled");
        a.changesTo(seats(hall, "A-1"));
        assertThat(entries()).containsExactly("-50 H", "-100 A");
    }

    @Test
    void ofTwoItemsWithOneRewardTheUnitsGoToTheOneThatGrows() {
        UUID pin = priced(100);
        paid(units(pin, 2), units(pin, 1));
        hold.holding(costing(70, pin, 1));
        reprice(pin, 500);

        a.adds(hold, units(pin, 3), units(pin, 1));

        assertThat(entries()).containsExactly("+70 H settled");
    }

    @Test
    void theHoldsUnitsComeAfterThoseThatAreRedeemed() {
        UUID pin = priced(100);
        paid(units(pin, 2), units(pin, 1));
        a.redeemed(units(pin, 3));
        hold.holding(costing(70, pin, 1));

        a.adds(hold, units(pin, 3), units(pin, 1));
        a.changesTo(units(pin, 3));

        assertThat(entries()).containsExactly("+70 H settled", "-70 H");
    }

    @Test
    void theItemsMustHaveAllOfTheHoldAndLeaveItsPricesAlone() {
        UUID hall = hall("A", 6);
        paid(units(early, 1));
        hold.holding(units(deluxe, 2), seats(hall, "A-1"));
        UUID old = a.stored().items().get(0).reservationId();

        assertThat(List.of(
                        a.adds(hold, units(deluxe, 2)),
                        a.adds(hold, units(deluxe, 1), units(hall, 1)),
                        a.adds(hold, units(deluxe, 2), seats(hall, "A-2"))))
                .containsOnly("NOT_IN_RESERVATION");
        assertThat(List.of(
                        a.adds(hold, costing(1, deluxe, 2), units(hall, 1)),
                        adds(
                                new Change.Pricing(Map.of(0, old), null, false, null),
                                2,
                                units(deluxe, 2),
                                units(hall, 1))))
                .containsOnly("INVALID_REQUEST");
        assertThat(adds(Sale.PLAIN_PRICING, 1, units(deluxe, 2), units(hall, 1)))
                .isEqualTo("RESERVATION_CHANGED");
        assertThatThrownBy(() -> adds(Sale.PLAIN_PRICING, null, units(deluxe, 2)))
                .hasMessageContaining("expectedRevision");
    }

    @Test
    void onlyTheHoldsUnitsPassAClosedSaleARoomAndALimit() {
        UUID pin = reward(9, terms -> terms.limit = 1);
        paid(units(pin, 1));
        hold.reservesAsStaff(units(pin, 1), Bypass.PURCHASE_LIMIT);
        room(pin, 1, null);
        edit(pin, terms -> terms.closesAt = now);

        assertThat(a.adds(hold, units(pin, 3))).isEqualTo("SALE_CLOSED");
        assertThat(a.adds(hold, units(pin, 2))).isEqualTo("CONFIRMED");
    }

    @Test
    void anAddOnJoinsOnlyAnOrderThatHasItsMainReward() {
        UUID poster = reward(9, terms -> terms.addOnTo = List.of(deluxe));
        paid(units(early, 1));
        hold.reservesAsStaff(units(poster, 1), Bypass.MAIN_REWARD);

        assertThat(a.adds(hold, units(early, 1), units(poster, 1))).isEqualTo("MAIN_REWARD_REQUIRED");
        a.changesTo(units(deluxe, 1));
        assertThat(a.adds(hold, units(deluxe, 1), units(poster, 1))).isEqualTo("CONFIRMED");
    }

    @Test
    void aRedeemedUnitDoesNotLeaveForTheHolds() {
        paid(units(deluxe, 1));
        a.redeemed();
        hold.holding(units(deluxe, 1));

        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("ALREADY_REDEEMED");
    }

    @Test
    void onlyOneProjectsAmountMayChange() {
        UUID foreign = anotherProjectsReward();
        paid(units(early, 1), units(foreign, 1));
        hold.holding(units(deluxe, 1));

        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("INVALID_REQUEST");
        assertThat(a.adds(hold, units(deluxe, 1), units(foreign, 1))).isEqualTo("CONFIRMED");
    }

    @Test
    void bothMustBeTheCallersAndInTheRightState() {
        UUID pin = priced(100);
        Item one = units(pin, 1);
        a.holding(one);
        assertThat(a.adds(hold, one)).isEqualTo("RESERVATION_NOT_FOUND");
        assertThat(a.adds(hold.holding(one), one)).isEqualTo("RESERVATION_NOT_HELD");
        a.paid();
        assertThat(a.adds(c.holding(one), one)).isEqualTo("FORBIDDEN");
        assertThat(a.adds(a.again().holding(one).paid(), one)).isEqualTo("RESERVATION_NOT_HELD");
        hold.restores();
        assertThat(a.adds(hold, one)).isEqualTo("RESERVATION_CLOSED");
    }

    @Test
    void anExpiredHoldWorksAfterTheSaleHasClosedWhileItsUnitsAreFree() {
        paid(units(early, 1));
        hold.holding(units(deluxe, 1)).expired();
        c.holding(units(deluxe, 2));
        edit(deluxe, terms -> terms.closesAt = now);

        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("RESERVATION_EXPIRED");
        c.restores();
        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("CONFIRMED");
        assertThat(stock(deluxe)).isEqualTo("1/0/1");
    }

    @Test
    void anExpiredHoldsResultMustBeWithinTheLimits() {
        paid(units(deluxe, 1));
        hold.holding(units(deluxe, 1)).expired();
        edit(deluxe, terms -> terms.limit = 1);

        assertThat(a.adds(hold, units(deluxe, 2))).isEqualTo("RESERVATION_EXPIRED");
        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("CONFIRMED");
    }

    @Test
    void anExpiredHoldsSeatIsNotPickedASecondTime() {
        UUID hall = hall("A", 3);
        edit(hall, terms -> terms.holdSeconds = 60);
        paid(units(early, 1));
        hold.holding(seats(hall, "A-2")).expired();

        assertThat(a.adds(hold, units(hall, 2))).isEqualTo("CONFIRMED");

        assertThat(a.seats()).contains("A-2").doesNotHaveDuplicates();
    }

    @Test
    void aRepeatChangesNothingWhateverHasHappenedSince() {
        paid(units(early, 1));
        a.adds(hold.holding(units(deluxe, 1)), units(deluxe, 1));
        a.gives(b);
        int steps = memory.events.size();

        assertThat(adds(Sale.PLAIN_PRICING, 1, units(early, 7))).isEqualTo("CONFIRMED");

        assertThat(memory.events).hasSize(steps);
        assertThat(a.again().holding(units(early, 1)).paid().adds(hold, units(deluxe, 1)))
                .isEqualTo("RESERVATION_CLOSED");
    }

    @Test
    void aUsedHoldsPaymentIsSkippedAndItsRefundIsSentToTheOrder() {
        paid(units(early, 1));
        a.adds(hold.holding(units(deluxe, 1)), units(deluxe, 1));

        assertThat(run(new ConfirmFunding(hold.fundingId(), 6_000L))).isEqualTo("false");
        assertThat(hold.restores()).isEqualTo("RESTORED");
        assertThat(List.of(
                        hold.confirms(),
                        hold.restoresSettled(null),
                        run(new RestoreFunding(hold.fundingId(), "refunds"))))
                .containsOnly("RESERVATION_CLOSED");
        assertThat(refusal.detail()).contains(a.fundingId().toString());
    }

    @Test
    void aGiverCannotAddToTheOrderThatTheyGaveAway() {
        gift(units(early, 1));
        assertThat(a.adds(hold.holding(units(deluxe, 1)), units(deluxe, 1))).isEqualTo("FORBIDDEN");
    }

    @Test
    void eachOfTheHoldsItemsBringsItsOwnPriceAndSeats() {
        UUID friday = hall("A", 3);
        UUID saturday = hall("A", 3);
        paid(seats(friday, "A-3"));
        hold.holding(units(deluxe, 1), seats(friday, "A-1"), seats(saturday, "A-1"));

        a.adds(hold, units(deluxe, 1), seats(friday, "A-1", "A-3"), units(saturday, 1));

        assertThat(a.stored().items())
                .extracting(ReservedItem::itemAmount, ReservedItem::seats)
                .containsExactly(
                        tuple(9_000L, List.of()), tuple(200L, List.of("A-1", "A-3")), tuple(100L, List.of("A-1")));
    }

    @Test
    void theBestSeatIsNotPickedAgainForTheOrderOnceItsHoldHasExpired() {
        UUID hall = hall("A", 5);
        edit(hall, terms -> terms.holdSeconds = 60);
        paid(units(early, 1));
        hold.holding(units(hall, 1)).expired();

        assertThat(a.adds(hold, units(hall, 2))).isEqualTo("CONFIRMED");
        assertThat(a.seats()).containsAll(hold.seats()).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void anExpiredHoldDoesNotGetASeatThatWasBlockedSince() {
        UUID hall = hall("A", 3);
        edit(hall, terms -> terms.holdSeconds = 60);
        paid(units(early, 1));
        hold.holding(seats(hall, "A-2")).expired();
        block(hall, "A-2");

        assertThat(a.adds(hold, units(hall, 1))).isEqualTo("RESERVATION_EXPIRED");
    }

    @Test
    void aStrangerAsPayerAndATotalThatOverflowsAreRefused() {
        paid(units(early, 1));
        hold.holding(costing(Long.MAX_VALUE, deluxe, 1));

        assertThat(List.of(
                        a.adds(hold, units(early, 1), units(deluxe, 1)),
                        adds(new Change.Pricing(Map.of(), null, false, new Settled(c.payer())), 2, units(deluxe, 1))))
                .containsOnly("INVALID_REQUEST");
        assertThat(a.adds(hold, units(deluxe, 1))).isEqualTo("CONFIRMED");
    }
}
