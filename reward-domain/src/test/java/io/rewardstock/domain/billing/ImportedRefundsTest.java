package io.rewardstock.domain.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.command.sales.Import;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Money;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ImportedRefundsTest extends Money {
    private static final Instant MARCH = Instant.parse("2020-03-01T00:00:00Z");
    private static final Instant APRIL = Instant.parse("2020-04-01T00:00:00Z");
    private static final Instant MAY = Instant.parse("2020-05-01T00:00:00Z");

    private final UUID vase = priced(1);

    @Test
    void eachEntryIsSettledAndHasItsOwnTime() {
        assertThat(run(order(List.of(refund(300, MAY), refund(1_000, APRIL)), MAY, costing(4_000, vase, 1))))
                .isEqualTo("RESTORED");

        assertThat(entries())
                .containsExactly("+5300 A settled", "-1000 A settled", "-300 A settled", "-4000 A settled");
        assertThat(a.billing()).extracting(BillingEntry::at).containsExactly(MARCH, APRIL, MAY, MAY);
        assertThat(a.billing()).extracting(BillingEntry::cause).containsOnly(BillingEntry.Cause.IMPORTED);
        assertThat(a.history()).containsExactly(EventType.IMPORTED);
    }

    @Test
    void onlyWhatWasNotRefundedCanStillGoBack() {
        run(order(List.of(refund(1_000, APRIL)), null, costing(4_000, vase, 1)));
        a.restores();

        assertThat(entries()).containsExactly("+5000 A settled", "-1000 A settled", "-4000 A");
    }

    @Test
    void aCancelledOrderTakesNoStock() {
        UUID hall = hall("A", 1);
        c.holding(seats(hall, "A-1"));
        cancel(vase);

        assertThat(run(order(List.of(), MAY, new Item(hall, null, 1, List.of("A-1"), false, 5L), costing(1, vase, 1))))
                .isEqualTo("RESTORED");
        assertThat(a.seats()).containsExactly("A-1");
        assertThat(stock(hall)).isEqualTo("0/1/0");
        assertThat(backer().reserves(seats(hall, "A-1"))).isEqualTo("SEAT_TAKEN");
    }

    @Test
    void aRepeatMustHaveTheSameRefunds() {
        Item item = costing(4_000, vase, 1);
        run(order(List.of(refund(1, APRIL)), null, item));

        assertThat(together(
                        order(List.of(refund(1, APRIL)), null, item),
                        order(List.of(refund(1, APRIL)), MAY, item),
                        order(List.of(refund(2, APRIL)), null, item)))
                .containsExactly("CONFIRMED", "FUNDING_CONFLICT", "FUNDING_CONFLICT");
        assertThat(refusal.detail()).contains("differs");
    }

    @Test
    void itIsRefusedOutOfOrderInTheFutureAcrossProjectsOrBeyondTheLargestAmount() {
        Item item = costing(1, vase, 1);

        assertThat(together(
                        order(List.of(refund(1, in(1))), null, item),
                        order(List.of(), in(1), item),
                        order(List.of(refund(Long.MAX_VALUE, MAY)), null, item),
                        order(List.of(refund(1, MAY)), null, item, costing(1, anotherProjectsReward(), 1))))
                .containsOnly("INVALID_REQUEST");
        assertThat(List.<Runnable>of(
                        () -> order(List.of(refund(0, MAY)), null, item),
                        () -> order(List.of(refund(1, Instant.EPOCH)), null, item),
                        () -> order(List.of(refund(1, MAY)), APRIL, item),
                        () -> order(Collections.nCopies(101, refund(1, MAY)), null, item),
                        () -> order(List.of(), Instant.EPOCH, item),
                        () -> new Import.Times(MARCH, null, null, List.of(refund(1, MAY)), null),
                        () -> new Import.Times(MARCH, null, in(9), List.of(), MAY)))
                .allSatisfy(call -> assertThatThrownBy(call::run).isInstanceOf(RefusalException.class));
    }

    private Import order(List<Billing.PastRefund> refunds, Instant restoredAt, Item... items) {
        return new Import(
                a.fundingId(),
                a.caller().userId(),
                List.of(items),
                new Import.Times(MARCH, MARCH, null, refunds, restoredAt),
                null,
                null);
    }

    private static Billing.PastRefund refund(long amount, Instant at) {
        return new Billing.PastRefund(amount, at);
    }
}
