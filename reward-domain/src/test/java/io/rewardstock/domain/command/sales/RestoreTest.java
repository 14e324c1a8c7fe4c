package io.rewardstock.domain.command.sales;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class RestoreTest extends Sale {
    private final UUID record = reward(5);

    @Test
    void itCountsOnceAndIsFinal() {
        Backer backer = backer().holding(units(record, 2)).paid();

        assertThat(backer.stranger().restores()).isEqualTo("FORBIDDEN");
        assertThat(List.of(backer.restores(), backer.restores(), backer.confirms()))
                .containsExactly("RESTORED", "RESTORED", "RESERVATION_CLOSED");
        assertThat(backer.stored().revision()).isEqualTo(3);
        assertThat(stock(record)).isEqualTo("5/0/0");
    }

    @Test
    void aReserveThatItOvertookTakesNothing() {
        Backer backer = backer();

        assertThat(backer.onThePage().restores()).isEqualTo("RESERVATION_NOT_FOUND");
        assertThat(backer.restores()).isEqualTo("RESTORED");
        assertThat(backer.reserves(units(record, 1))).isEqualTo("RESERVATION_CLOSED");
    }

    @Test
    void itCanInsistOnTheRevisionThatWasSeen() {
        Backer backer = backer().holding(units(reward(1), 1)).paid();
        IntFunction<Restore> at = revision -> new Restore(backer.fundingId(), backer.caller(), null, revision, null);

        assertThat(together(
                        at.apply(1),
                        at.apply(2),
                        at.apply(2),
                        new Restore(randomUUID(), backer.caller(), null, 1, null)))
                .containsExactly("RESERVATION_CHANGED", "RESTORED", "RESTORED", "RESERVATION_NOT_FOUND");
    }
}
