package io.rewardstock.domain.cart;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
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
        ReservedItem stored = new ReservedItem(randomUUID(), record, null, 3, 200, List.of(), null, null);

        assertThat(Stream.of(2, 3, 4)
                        .map(quantity -> stored.resized(quantity, () -> 5).itemAmount()))
                .containsExactly(133L, 200L, 205L);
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
