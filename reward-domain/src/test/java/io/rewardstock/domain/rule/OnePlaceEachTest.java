package io.rewardstock.domain.rule;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OnePlaceEachTest extends Sale {
    private final UUID record = reward(9);
    private final Backer fan = backer();

    @Test
    void aSecondJoinIsToldOfTheFirstUntilThatLeaves() {
        room(record, 0, null);
        fan.waiting(units(record, 1));

        assertThat(fan.again().joins(units(record, 1))).isEqualTo("ALREADY_WAITING");
        assertThat(refusal.fact()).isEqualTo(new Refusal.WaitingAs(fan.fundingId()));
        assertThat(together(new Restore(fan.fundingId(), fan.caller()), join())).containsExactly("RESTORED", "WAITING");
    }

    @Test
    void itHoldsWithinOneBatch() {
        room(record, 0, null);

        assertThat(together(join(), join())).containsExactly("WAITING", "ALREADY_WAITING");
    }

    private Join join() {
        return new Join(randomUUID(), fan.caller(), List.of(units(record, 1)));
    }
}
