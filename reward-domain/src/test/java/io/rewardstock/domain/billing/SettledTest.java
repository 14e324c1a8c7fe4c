package io.rewardstock.domain.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.command.sales.RestoreFunding;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.support.Money;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SettledTest extends Money {
    private final UUID floor = priced(5_000);
    private final UUID box = priced(7_000);

    @Test
    void aChargebackIsSettledAndARepeatChangesNothing() {
        a.holding(units(floor, 2)).paid().changesSettled(null, costing(6_000, floor, 2));
        a.restoresSettled(null);

        assertThat(List.of(a.restores(), a.restoresSettled(c))).containsOnly("RESTORED");
        assertThat(entries()).containsExactly("+10000 A settled", "-4000 A settled", "-6000 A settled");
    }

    @Test
    void aDisputedGiftStillRefundsTheFriendsUpgrade() {
        gift(units(floor, 1));
        b.changesTo(units(box, 1));

        assertThat(List.of(b.restoresSettled(null), b.restoresSettled(c), b.restoresSettled(a)))
                .containsExactly("INVALID_REQUEST", "INVALID_REQUEST", "RESTORED");
        assertThat(entries()).containsExactly("+2000 B", "-5000 A settled", "-2000 B");
    }

    @Test
    void aFallComesFromTheNamedPayerFirstAndARiseIsTheirs() {
        gift(units(floor, 1));
        b.changesTo(units(box, 1));
        b.changesSettled(a, costing(1_500, box, 1));
        b.changesSettled(a, costing(6_500, box, 1));

        assertThat(entries()).containsExactly("+2000 B", "-5000 A settled", "-500 B", "+5000 A settled");
    }

    @Test
    void theNamedPayersMoneyIsWhatASwapGivesBack() {
        gift(units(floor, 1));
        b.changesTo(units(box, 1));
        b.changesSettled(a, units(floor, 1));

        assertThat(entries()).containsExactly("+2000 B", "-2000 A settled");
    }

    @Test
    void aChargebackOfAUnitThatHasNotShippedLeavesTheShippedOneAlone() {
        gift(units(floor, 1));
        b.changesTo(units(floor, 2));
        b.redeemed(units(floor, 1)).changesSettled(b, costing(5_000, floor, 2));
        b.changesTo(units(floor, 1));

        assertThat(entries()).containsExactly("+5000 B", "-5000 B settled");
    }

    @Test
    void aGiftsOnlyPayerNeedNotBeNamedForAFall() {
        gift(units(floor, 1));

        assertThat(List.of(b.restoresSettled(b), b.restoresSettled(null)))
                .containsExactly("INVALID_REQUEST", "RESTORED");
        assertThat(entries()).containsExactly("-5000 A settled");
    }

    @Test
    void aRiseOnAGiftMustSayWhoPaidIt() {
        gift(units(floor, 1));

        assertThat(List.of(b.changesSettled(null, units(box, 1)), b.changesSettled(b, units(box, 1))))
                .containsExactly("INVALID_REQUEST", "CONFIRMED");
        assertThat(entries()).containsExactly("+2000 B settled");
    }

    @Test
    void aRestoreFromKafkaSettlesOnlyThePaymentsOfItsFunding() {
        a.holding(units(floor, 2)).paid().givesPart(c, units(floor, 1));
        c.changesTo(units(box, 1));
        entries();
        run(new RestoreFunding(c.fundingId(), "refunds"));

        assertThat(entries()).containsExactly("-2000 C settled", "-5000 A");
    }

    @Test
    void aPayerIsNamedByBothIdsAndOnlyWithSettled() {
        UUID id = UUID.randomUUID();

        assertThatThrownBy(() -> Settled.of(true, id, null)).hasMessageStartingWith("payerUserId");
        assertThatThrownBy(() -> Settled.of(true, null, id)).hasMessageStartingWith("payerFundingId");
        assertThatThrownBy(() -> Settled.of(false, id, id)).hasMessageContaining("only with settled");
        assertThat(Settled.of(false, null, null)).isNull();
    }

    @Test
    void aGiftThatOnlyItsGiverIsStillPayingForNeedsNoPayerNamed() {
        gift(units(floor, 2));
        b.changesTo(units(floor, 3));
        b.changesTo(units(floor, 2));
        entries();

        b.changesSettled(null, units(floor, 1));
        b.restoresSettled(null);

        assertThat(entries()).containsExactly("-5000 A settled", "-5000 A settled");
    }
}
