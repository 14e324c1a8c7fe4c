package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PurchaseLimitTest extends Sale {
    private final UUID record = reward(99, terms -> terms.limit = 3);

    @Test
    void itCountsHeldAndSoldUnitsOverAllOfAUsersReservations() {
        Backer first = backer().holding(units(record, 1)).paid();
        first.again().holding(units(record, 1));

        assertThat(first.again().reserves(units(record, 1), units(record, 1))).isEqualTo("PURCHASE_LIMIT");
        assertThat(backer().reserves(units(record, 3))).isEqualTo("PENDING");
        assertThat(first.changesTo(units(record, 2))).isEqualTo("CONFIRMED");
        first.restores();
        assertThat(first.again().reserves(units(record, 2))).isEqualTo("PENDING");
    }

    @Test
    void itHoldsWithinOneBatch() {
        Backer fan = backer();

        assertThat(together(
                        fan.reserve(units(record, 2)),
                        fan.again().reserve(units(record, 2)),
                        new Restore(fan.fundingId(), fan.caller()),
                        fan.again().reserve(units(record, 3))))
                .containsExactly("PENDING", "PURCHASE_LIMIT", "RESTORED", "PENDING");
    }

    @Test
    void aLimitSetInMidSaleCountsWhatCameBefore() {
        UUID poster = reward(99);
        Backer fan = backer().holding(units(poster, 2));

        assertThat(memory.purchaseQueries).as("a reward with no limit").isZero();
        assertThat(together(
                        editOf(poster, terms -> terms.limit = 2), fan.again().reserve(units(poster, 1))))
                .containsExactly("OK", "PURCHASE_LIMIT");
    }

    @Test
    void itIsCheckedOnJoiningAndAgainAtTheTurn() {
        room(record, 0, null);
        Backer waiter = backer().waiting(units(record, 3));

        assertThat(backer().joins(units(record, 4))).isEqualTo("PURCHASE_LIMIT");
        edit(record, terms -> terms.limit = 2);
        room(record, 1, null);
        admit(record);
        assertThat(waiter.status()).isEqualTo("PURCHASE_LIMIT");
    }

    @Test
    void aLateConfirmMustFitIt() {
        Backer late = backer().holding(units(record, 2)).expired();
        late.again().holding(units(record, 2));

        assertThat(late.confirms()).isEqualTo("RESERVATION_EXPIRED");
    }
}
