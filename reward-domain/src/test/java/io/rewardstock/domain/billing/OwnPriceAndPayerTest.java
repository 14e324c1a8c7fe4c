package io.rewardstock.domain.billing;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Money;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnPriceAndPayerTest extends Money {
    private final UUID friday = priced(5_000);
    private final UUID saturday = priced(7_000);
    private final UUID hall = hall("A", 6);

    @Test
    void aCancelledGiftGoesBackToTheGiverThoughTheFriendPaidLater() {
        gift(units(friday, 1));
        b.changesTo(units(saturday, 1), units(friday, 1));
        cancel(friday);

        assertThat(entries()).containsExactly("+7000 B", "-5000 A");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSeatHasItsOwnPriceInWhateverOrderItIsListed(boolean paid) {
        a.holding(seats(hall, "A-1"));
        if (paid) {
            a.paid();
        }
        reprice(hall, 500);
        a.changesTo(seats(hall, "A-2", "A-1"));
        a.changesTo(seats(hall, "A-2"));

        assertThat(a.amount()).isEqualTo(500);
    }

    @Test
    void theOldestSeatThatIsGivenUpMovesAndTheOthersLeave() {
        gift(seats(hall, "A-1"));
        reprice(hall, 500);
        b.changesTo(seats(hall, "A-2", "A-1"));
        b.changesTo(seats(hall, "A-6", "A-5"));
        b.changesTo(seats(hall, "A-5", "A-6"));
        assertThat(entries()).containsExactly("+500 B");

        b.changesTo(seats(hall, "A-3"));
        assertThat(entries()).containsExactly("-500 B");
    }

    @Test
    void aSeatThatJoinsAnotherLineKeepsItsPrice() {
        gift(seats(hall, "A-1"), seats(hall, "A-2"));
        reprice(hall, 500);
        b.changesTo(seats(hall, "A-1", "A-2"));

        assertThat(entries()).isEmpty();
    }

    @Test
    void aSeatThatIsGivenAwayTakesItsPayerAlong() {
        gift(seats(hall, "A-1"));
        b.changesTo(seats(hall, "A-1", "A-2"));
        b.givesPart(c, seats(hall, "A-1"));
        c.restores();

        assertThat(entries()).containsExactly("+100 B", "-100 A");
        assertThat(c.stored().payments()).extracting(Payment::payer).containsExactly(a.payer());
    }

    @Test
    void aSwapIsPaidWithWhatItFreesAndAFallGoesToTheLatestPayment() {
        gift(units(friday, 1));
        b.changesTo(units(saturday, 1));
        b.changesTo(costing(4_000, saturday, 1));

        assertThat(entries()).containsExactly("+2000 B", "-2000 B", "-1000 A");
    }

    @Test
    void freedMoneyGoesToTheItemsInTheirOrder() {
        UUID sunday = priced(3_000);
        gift(units(friday, 1));
        b.changesTo(units(sunday, 1), units(saturday, 1));
        b.changesTo(units(sunday, 1));

        assertThat(entries()).containsExactly("+5000 B", "-5000 B", "-2000 A");
    }

    @Test
    void aUnitKeepsItsPayerThroughKeepPriceOf() {
        gift(units(friday, 1));
        b.changesTo(units(friday, 2));
        b.swaps(Map.of(1, b.stored().items().get(0).reservationId()), units(friday, 1), units(saturday, 1));
        cancel(saturday);

        assertThat(entries()).containsExactly("+5000 B", "-5000 B");
    }

    @Test
    void aFallStaysWithinItsOwnLine() {
        gift(units(friday, 1));
        b.changesTo(units(friday, 1), units(saturday, 1));
        b.changesTo(costing(4_000, friday, 1), costing(7_000, saturday, 1));

        assertThat(entries()).containsExactly("+7000 B", "-1000 A");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10_000})
    void aRiseIsSpreadOverTheLine(int quantity) {
        gift(units(friday, quantity));
        b.changesTo(costing(7_000L * quantity, friday, quantity));
        assertThat(b.stored().items().get(0).lots()).hasSize(1);
        entries();

        b.changesTo(units(friday, quantity - 1));
        assertThat(entries()).containsExactly("-2000 B", "-5000 A");
    }

    @Test
    void aBrokenVaseIsRefundedToItsPayerAndTheOtherKeepsItsPrice() {
        gift(units(friday, 1));
        b.changesTo(units(friday, 2));
        b.redeemed(units(friday, 1)).changesTo(costing(5_000, friday, 2));
        assertThat(entries()).containsExactly("+5000 B", "-5000 A");

        b.changesTo(units(friday, 1));
        assertThat(entries()).containsExactly("-5000 B");
    }

    @Test
    void refundingABrokenVaseDoesNotEvenOutThePricesOfTheOthers() {
        gift(units(friday, 2));
        reprice(friday, 7_000);
        b.changesTo(units(friday, 3));
        b.redeemed(units(friday, 1)).changesTo(costing(12_000, friday, 3));
        assertThat(entries()).containsExactly("+7000 B", "-5000 A");

        b.changesTo(units(friday, 2));
        assertThat(entries()).containsExactly("-7000 B");
    }

    @Test
    void aRedeemedUnitIsNotTheOneThatLeavesWhenLinesAreRegrouped() {
        gift(units(friday, 1));
        b.changesTo(units(friday, 1), units(friday, 2));
        b.redeemed(units(friday, 1)).changesTo(units(friday, 2));

        assertThat(entries()).containsExactly("+10000 B", "-5000 B");
    }

    @Test
    void anOrderThatOnlyItsOwnerPaidStoresNoPayers() {
        a.holding(units(friday, 1)).paid().changesTo(units(friday, 3));

        assertThat(a.stored().payments()).isEmpty();
        assertThat(a.stored().items().get(0).lots()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void largeUnevenLinesLoseNoMoneyAndStayShort(long seed) {
        Random random = new Random(seed);
        Backer owner = a.holding(costing(1_000_003, friday, 9_000)).paid();
        for (int step = 0; step < 40; step++) {
            Backer next = named("" + step, owner.stranger());
            owner.gives(next);
            owner = next;
            UUID night = random.nextInt(4) == 0 ? saturday : friday;
            int quantity = 200 + random.nextInt(9_000);
            assertThat(owner.changesTo(
                            random.nextBoolean()
                                    ? units(night, quantity)
                                    : costing(random.nextInt(99_999_999), night, quantity)))
                    .isEqualTo("CONFIRMED");
            assertThat(owner.stored().items().get(0).allLots())
                    .hasSizeLessThan(500)
                    .allMatch(lot -> lot.shares().values().stream().allMatch(share -> share > 0))
                    .allMatch(lot -> lot.shares().values().stream()
                                    .mapToLong(share -> share)
                                    .sum()
                            == lot.amount());
        }
        owner.restores();

        assertThat(a.billing().stream()
                        .collect(toMap(BillingEntry::payerUserId, BillingEntry::amount, Long::sum))
                        .values())
                .containsOnly(0L);
    }

    @ParameterizedTest
    @CsvSource({"false, -100 A", "true, -150 A"})
    void aUsedUnitStaysAtItsPriceWhicheverItemIsDropped(boolean used, String refund) {
        a.holding(costing(100, friday, 1), costing(300, friday, 2)).paid();
        if (used) {
            a.redeemed(units(friday, 1));
        }
        entries();

        a.changesTo(units(friday, 2));

        assertThat(entries()).containsExactly(refund);
    }

    @ParameterizedTest
    @CsvSource({"A-3, A-2, A-5, -300 A", "A-1, A-3, A-3, -100 A"})
    void aUnitThatHasMovedKeepsItsPriceAndItsAge(String older, String newer, String last, String refund) {
        a.holding(seats(hall, "A-1")).paid();
        reprice(hall, 300);
        a.changesTo(seats(hall, "A-1", "A-2"));
        a.changesTo(seats(hall, older, newer));
        entries();

        a.changesTo(seats(hall, last));

        assertThat(entries()).containsExactly(refund);
    }

    @Test
    void anItemThatHasUnitsAlreadyKeepsThePriceOfOnlyThoseThatItAdds() {
        a.holding(units(friday, 3), units(saturday, 1)).paid();
        entries();

        a.swaps(Map.of(0, a.stored().items().get(0).reservationId()), units(saturday, 2));

        assertThat(entries()).containsExactly("-10000 A");
    }

    @ParameterizedTest
    @CsvSource({"10000, -5000 A", "8000, -4000 A"})
    void addedUnitsShareAStatedAmountThatDoesNotRise(long amount, String refund) {
        a.holding(units(friday, 2)).paid().changesTo(costing(amount, friday, 4));
        entries();

        a.changesTo(units(friday, 2));

        assertThat(entries()).containsExactly(refund);
    }

    @Test
    void statingTheAmountThatAnItemHasLeavesItsUnitsPricesAlone() {
        a.holding(units(friday, 1)).paid();
        reprice(friday, 9_000);
        a.changesTo(units(friday, 2));
        a.changesTo(costing(14_000, friday, 2));
        entries();

        a.changesTo(units(friday, 1));

        assertThat(entries()).containsExactly("-9000 A");
    }

    @Test
    void unevenUnitsKeepTheirPricesThroughSeveralReturns() {
        a.holding(costing(1_003, friday, 5)).paid();
        entries();

        a.changesTo(units(friday, 3));
        a.changesTo(units(friday, 2));

        assertThat(entries()).containsExactly("-402 A", "-200 A");
    }

    @Test
    void aPartOfACartOfTwoProjectsTakesItsOwnProjectsPayers() {
        UUID foreign = anotherProjectsReward();
        gift(units(foreign, 1), units(friday, 2));
        b.changesTo(units(foreign, 1), units(friday, 3));
        b.givesPart(c, units(friday, 3));
        entries();

        c.restores();

        assertThat(entries()).containsExactly("-5000 B", "-10000 A");
    }
}
