package io.rewardstock.domain.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.support.Money;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartlyUsedTest extends Money {
    private final UUID night = priced(5_000);
    private final UUID other = priced(7_000);
    private final UUID poster = reward(99, terms -> {
        terms.price = 800;
        terms.addOnTo = List.of(night, other);
    });
    private final UUID scan = UUID.randomUUID();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatWasNotUsedIsRefundedAndTheRestOnlyIfAskedFor(boolean cancelled) {
        Function<Boolean, String> end = refundRedeemed -> run(
                cancelled
                        ? new CancelReward(night, refundRedeemed)
                        : new EndProject(projectId, Ending.Outcome.FAILED, null, null, refundRedeemed));
        gift(units(night, 4));
        b.redeems(scan, units(night, 1));

        assertThat(end.apply(false)).isEqualTo("OK");
        assertThat(entries()).containsExactly("-15000 A");

        assertThat(List.of(end.apply(true), end.apply(false))).containsOnly("OK");
        assertThat(entries()).containsExactly("-5000 A");
        assertThat(b.billing().subList(1, 3))
                .extracting(BillingEntry::cancelledRewardId)
                .containsOnly(cancelled ? night : null);
        assertThat(stock(night)).endsWith("/0/1");

        assertThat(b.undoes(scan)).isEqualTo("RESTORED");
        assertThat(entries()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aShippedAddOnStaysCoveredAfterItsMainRewardHasLeft(boolean undone) {
        gift(units(night, 1), units(poster, 2));
        b.redeems(scan, units(poster, 1));
        cancel(night);
        assertThat(entries()).containsExactly("-5800 A");
        assertThat(b.changesTo(units(poster, 1), units(priced(0), 1))).isEqualTo("CONFIRMED");

        assertThat(undone ? b.undoes(scan) : run(new CancelReward(night, true))).isIn("CONFIRMED", "OK");

        assertThat(entries()).containsExactly("-800 A");
        assertThat(b.billing().get(2).cancelledRewardId()).isEqualTo(night);
    }

    @Test
    void anAddOnLeavesThoughItsMainRewardWasUsedAndCannotBeBoughtAgain() {
        gift(units(night, 1), units(poster, 1));
        b.redeems(scan, units(night, 1));
        cancel(night);

        assertThat(entries()).containsExactly("-800 A");
        assertThat(b.changesTo(units(night, 1), units(poster, 1))).isEqualTo("SALE_CLOSED");
    }

    @Test
    void anAddOnThatGetsAnotherMainRewardIsCoveredNoMore() {
        gift(units(night, 1), units(poster, 1));
        b.redeems(scan, units(poster, 1));
        cancel(night);
        b.changesTo(units(other, 1), units(poster, 2));
        b.undoes(scan);

        assertThat(entries()).containsExactly("-5000 A", "+7800 B");
    }

    @Test
    void theScannedSeatStaysAtItsOwnPrice() {
        UUID hall = hall("A", 3);
        gift(seats(hall, "A-1"));
        reprice(hall, 500);
        b.changesTo(seats(hall, "A-1", "A-2"));
        b.redeems(scan, seats(hall, "A-2"));
        cancel(hall);

        assertThat(entries()).containsExactly("+500 B", "-100 A");
        assertThat(b.seats()).containsExactly("A-2");
    }

    @Test
    void whatAnEarlierReleaseSkippedIsNotSaidToBeDue() {
        gift(units(night, 2));
        b.redeems(scan, units(night, 1));
        cancel(night);
        run(new Settle(a.fundingId(), Settlement.UNKNOWN));

        assertThat(entries()).containsExactly("-5000 A unknown");
    }

    @Test
    void aFundedProjectTakesNoRefundRedeemed() {
        assertThatThrownBy(() -> new EndProject(projectId, Ending.Outcome.FUNDED, in(9), null, true))
                .hasMessageStartingWith("refundRedeemed");
    }
}
