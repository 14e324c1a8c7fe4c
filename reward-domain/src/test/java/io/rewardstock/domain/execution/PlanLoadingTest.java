package io.rewardstock.domain.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PlanLoadingTest extends Sale {
    private final UUID hall = theatre();
    private final Backer paid = backer().holding(tickets(hall, 0, "A-1", "A-2"));
    private final Backer unpaid = backer().holding(tickets(hall, 0, "A-3"));

    @Test
    void confirmingExtendingRedeemingExpiringEditingAndEndingLoadNoPlan() {
        memory.forgetPlans();
        pass(10);
        unpaid.extendsHold();
        paid.paid().redeemed(seats(hall, "A-1"));
        unpaid.expired();
        edit(hall, terms -> terms.price = 1);
        fund(in(100));

        assertThat(memory.plansLoaded).isZero();
        assertThat(memory.catalog().seatMap(memory.catalog().reward(hall)).takenLabels())
                .containsExactly("A-1", "A-2");
    }

    @Test
    void aSeatThatWasStoredWithoutItsRankIsFreedThroughThePlan() {
        memory.forgetPlans();
        memory.storesRanks = false;
        paid.restores();

        assertThat(memory.plansLoaded).isOne();
        assertThat(available(hall).get(1)).isEqualTo(5);
    }

    @Test
    void aSeatThatComesFreeCanBeTakenLaterInTheSameBatch() {
        memory.forgetPlans();
        assertThat(together(
                        new Restore(paid.fundingId(), paid.caller()),
                        backer().reserve(tickets(hall, 0, "A-1")),
                        backer().reserve(tickets(hall, 0, "A-3"))))
                .containsExactly("RESTORED", "PENDING", "SEAT_TAKEN");
        assertThat(available(hall).get(1)).isEqualTo(4);
    }
}
