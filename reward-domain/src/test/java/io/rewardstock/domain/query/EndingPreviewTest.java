package io.rewardstock.domain.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.support.Sale;
import java.math.BigInteger;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingPreviewTest extends Sale {
    private final UUID friday = reward(99, terms -> terms.price = 1_000);
    private final UUID saturday = reward(99, terms -> terms.price = 100);
    private final UUID parking = reward(99, terms -> {
        terms.price = 1;
        terms.addOnTo = List.of(friday, saturday);
    });

    @ParameterizedTest
    @CsvSource({"false, 3, 501", "true, 4, 702"})
    void itIsWhatTheCancellationThenRefunds(boolean refundRedeemed, int reservations, long amount) {
        backer().holding(units(saturday, 1), units(parking, 2)).paid().redeemed(units(parking, 1));
        backer().holding(units(friday, 1), units(saturday, 1), units(parking, 1))
                .paid()
                .redeemed(units(parking, 1));
        backer().holding(units(saturday, 4)).paid().redeemed(units(saturday, 1));
        backer().holding(units(saturday, 1)).paid().redeemed();
        backer().holding(units(saturday, 2));
        room(saturday, 0, null);
        backer().waiting(units(saturday, 1));
        Catalog today = memory.catalog();
        run(new CancelReward(saturday, refundRedeemed));

        EndingPreview preview = EndingPreview.NONE;
        for (Reservation each : List.copyOf(memory.reservations.values())) {
            preview = preview.plus(each.status(), each.items(), today::billed, memory.catalog()::billed);
            run(new Settle(each.fundingId()));
        }

        assertThat(preview)
                .isEqualTo(new EndingPreview(
                        new BillingQueries.Total(reservations, BigInteger.valueOf(amount)),
                        new BillingQueries.Total(1, BigInteger.valueOf(200)),
                        1,
                        3));
        assertThat(memory.events.stream()
                        .flatMap(step -> step.billing().stream())
                        .mapToLong(entry -> Math.min(0, entry.amount()))
                        .sum())
                .isEqualTo(-amount);
    }

    @Test
    void aFreeTicketIsNoRefund() {
        Reservation guest = backer().holding(costing(0, saturday, 1)).paid().stored();
        Catalog today = memory.catalog();
        cancel(saturday);

        assertThat(EndingPreview.NONE.plus(guest.status(), guest.items(), today::billed, memory.catalog()::billed))
                .isEqualTo(EndingPreview.NONE);
    }
}
