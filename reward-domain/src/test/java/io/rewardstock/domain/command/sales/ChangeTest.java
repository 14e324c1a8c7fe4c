package io.rewardstock.domain.command.sales;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ChangeTest extends Sale {
    private final UUID record = reward(3);
    private final Backer backer = backer().holding(units(record, 2));

    @Test
    void itKeepsTheItemsIdAndOnRefusalTheOldItems() {
        UUID reservationId = backer.stored().items().get(0).reservationId();

        assertThat(backer.changesTo(units(record, 4))).isEqualTo("OUT_OF_STOCK");
        assertThat(stock(record)).isEqualTo("1/2/0");
        assertThat(backer.paid().changesTo(units(reward(1), 1), units(record, 3)))
                .isEqualTo("CONFIRMED");
        assertThat(backer.stored().items().get(1).reservationId()).isEqualTo(reservationId);
        assertThat(backer.deadline()).isNull();
        assertThat(stock(record)).isEqualTo("0/0/3");
    }

    @Test
    void anExpectedRevisionMakesResendingSafe() {
        Change change = changeOf(backer.fundingId(), backer.caller(), List.of(units(record, 1)), 1);

        assertThat(together(change, change)).containsExactly("PENDING", "RESERVATION_CHANGED");
    }

    @Test
    void itNeedsTheOwnerAndAHoldThatIsStillRunning() {
        assertThat(backer().changesTo(units(record, 1))).isEqualTo("RESERVATION_NOT_FOUND");
        assertThat(backer.stranger().changesTo(units(record, 1))).isEqualTo("FORBIDDEN");
        pass(60);
        assertThat(backer.changesTo(units(record, 1))).isEqualTo("RESERVATION_NOT_HELD");
        assertThat(backer.expired().changesTo(units(record, 1))).isEqualTo("RESERVATION_NOT_HELD");
    }
}
