package io.rewardstock.domain.command.sales;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RepeatTest extends Sale {
    private final UUID record = reward(5);
    private final Item two = units(record, 2);

    @Test
    void aRepeatTakesNothingEvenAfterTheSaleHasClosed() {
        Backer backer = backer().holding(two);
        backer.changesTo(units(record, 1));
        edit(record, terms -> terms.closesAt = now);

        assertThat(backer.reserves(two)).isEqualTo("PENDING");
        assertThat(backer.paid().joins(two)).isEqualTo("CONFIRMED");
        assertThat(stock(record)).isEqualTo("4/0/1");
    }

    @Test
    void anIdBelongsToOneUserAndOneListOfItems() {
        Backer backer = backer().holding(two);

        assertThat(backer.stranger().reserves(two)).isEqualTo("FUNDING_CONFLICT");
        assertThat(backer.onThePage().reserves(two)).isEqualTo("FUNDING_CONFLICT");
        assertThat(backer.reserves(units(record, 1))).isEqualTo("FUNDING_CONFLICT");
    }

    @Test
    void aRepeatWithoutStockSaysWhy() {
        Backer expired = backer().holding(two).expired();
        room(record, 0, null);
        Backer waiter = backer().waiting(two);

        assertThat(expired.reserves(two)).isEqualTo("RESERVATION_CLOSED");
        assertThat(expired.joins(two)).isEqualTo("RESERVATION_CLOSED");
        assertThat(waiter.reserves(two)).isEqualTo("RESERVATION_NOT_HELD");
        assertThat(waiter.joins(two)).isEqualTo("WAITING");
    }

    @Test
    void aRepeatIsClosedAsSoonAsItsProjectHasFailedUnlessTheEndingSkipsIt() {
        Item poster = units(reward(9), 1);
        Backer paid = backer().holding(two).paid();
        Backer moved = backer().holding(two);
        moved.changesTo(poster);
        Backer skipped = backer().holding(poster);
        skipped.changesTo(poster, units(anotherProjectsReward(), 1));
        room(record, 0, null);
        Backer waiter = backer().waiting(two);
        fail();

        assertThat(List.of(paid.reserves(two), moved.reserves(two), waiter.joins(two)))
                .containsOnly("RESERVATION_CLOSED");
        assertThat(skipped.reserves(poster)).isEqualTo("PENDING");
    }
}
