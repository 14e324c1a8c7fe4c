package io.rewardstock.domain.cart;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class PriceTest extends Sale {
    private final UUID record = reward(20, terms -> terms.price = 10_000);

    @Test
    void aUnitCostsThePriceAndItsOptionsAddition() {
        UUID shirt = shirt(9, 5, 5);

        assertThat(backer().holding(option(shirt, 1, 2), option(shirt, 0, 1)).amount())
                .isEqualTo(320);
    }

    @Test
    void addedUnitsCostTodaysPriceAndGoFirst() {
        Backer backer = backer().holding(units(record, 1));
        edit(record, terms -> terms.price = 25_000);
        List<Long> amounts = new ArrayList<>();

        for (int quantity : List.of(10, 2, 3, 2, 1)) {
            backer.changesTo(units(record, quantity));
            amounts.add(backer.amount());
            edit(record, terms -> terms.price = 7);
        }

        assertThat(amounts).containsExactly(235_000L, 35_000L, 35_007L, 35_000L, 10_000L);
    }

    @Test
    void anItemStoredWithoutItsLotsIsPricedProRata() {
        ReservedItem stored =
                new ReservedItem(randomUUID(), record, null, 3, 200, List.of(), null, null, 0, null, null);

        assertThat(stored.allLots().get(0).units()).extracting(Lot::amount).containsExactly(66L, 67L, 67L);
    }

    @Test
    void aSwapCostsWhatWasPaidAsFarAsTheUnitsThatComeOffGo() {
        UUID shirt = shirt(9, 5, 5, 5);
        Backer backer = backer().holding(option(shirt, 0, 3)).paid();
        UUID paid = backer.stored().items().get(0).reservationId();
        edit(shirt, terms -> terms.price = 1_000);

        backer.swaps(Map.of(1, paid, 2, paid), option(shirt, 0, 1), option(shirt, 1, 1), option(shirt, 2, 2));

        assertThat(backer.stored().items()).extracting(ReservedItem::itemAmount).containsExactly(100L, 100L, 1_120L);
        backer.changesTo(option(shirt, 2, 1));
        assertThat(backer.amount()).isEqualTo(100);
    }

    @Test
    void aSwapTakesThePriceOfTheItemThatItNames() {
        UUID shirt = shirt(9, 5, 5);
        Backer backer = backer().holding(units(record, 1), option(shirt, 0, 1));
        UUID small = backer.stored().items().get(1).reservationId();
        backer.swaps(Map.of(0, small), option(shirt, 1, 1));
        assertThat(backer.amount()).isEqualTo(100);
    }

    @Test
    void anItemThatLosesNothingLendsNothing() {
        Backer backer = backer().holding(units(record, 1));
        UUID paid = backer.stored().items().get(0).reservationId();
        edit(record, terms -> terms.price = 7);

        backer.swaps(Map.of(0, paid, 1, paid), units(record, 2), units(reward(1), 1));

        assertThat(backer.amount()).isEqualTo(10_107);
    }

    @Test
    void aPriceIsKeptOnlyOfAnItemOfTheSameReservationAndProject() {
        Backer backer = backer().holding(units(record, 1));
        UUID paid = backer.stored().items().get(0).reservationId();

        assertThat(List.of(
                        backer.swaps(Map.of(0, randomUUID()), units(reward(1), 1)),
                        backer.swaps(Map.of(0, paid), units(anotherProjectsReward(), 1))))
                .containsOnly("NOT_IN_RESERVATION");
    }

    @Test
    void aChangeCanBeTriedAndHeldToItsTotal() {
        UUID hall = hall("A", 3);
        Backer backer = backer().holding(seats(hall, "A-1"));
        BiFunction<Long, Boolean, Change> move = (expected, dryRun) -> new Change(
                backer.fundingId(),
                backer.caller(),
                List.of(seats(hall, "A-2", "A-3")),
                null,
                Set.of(),
                new Change.Pricing(Map.of(), expected, dryRun, null),
                "Moved");

        assertThat(together(move.apply(200L, true), backer().reserve(seats(hall, "A-1")), move.apply(100L, false)))
                .containsExactly("PENDING", "SEAT_TAKEN", "RESERVATION_CHANGED");
        assertThat(refusal.fact()).isEqualTo(new Refusal.Costs(200));
        assertThat(backer.history()).hasSize(1);
        backer().holding(seats(hall, "A-2")).restores();
        assertThat(run(move.apply(200L, false))).isEqualTo("PENDING");
        assertThat(backer.seats()).containsExactly("A-2", "A-3");
    }

    @Test
    void aLateConfirmKeepsItsAmount() {
        Backer late = backer().holding(units(record, 1));
        edit(record, terms -> terms.price = 1);
        late.changesTo(units(record, 3));
        edit(record, terms -> terms.price = Long.MAX_VALUE);

        assertThat(late.expired().paid().amount()).isEqualTo(10_002);
    }

    @Test
    void aWaiterPaysThePriceAtTheTurn() {
        room(record, 0, null);
        Backer waiter = backer().waiting(units(record, 2));
        UUID reservationId = waiter.stored().items().get(0).reservationId();
        edit(record, terms -> terms.price = 7);
        room(record, 1, null);
        admit(record);

        assertThat(waiter.amount()).isEqualTo(14);
        assertThat(waiter.stored().items().get(0).reservationId()).isEqualTo(reservationId);
    }
}
