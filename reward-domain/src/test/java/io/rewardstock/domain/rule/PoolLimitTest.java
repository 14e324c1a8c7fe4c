package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.terms.AddOption;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PoolLimitTest extends Sale {
    private final UUID tickets = pool(99, 4);
    private final UUID single = drawing(Terms.draw(tickets, 1));
    private final UUID pair = drawing(Terms.draw(tickets, 2));

    @Test
    void itCountsAUsersUnitsOverAllTiersAlsoWithinABatch() {
        Backer fan = backer().holding(units(pair, 1));

        assertThat(together(
                        fan.again().reserve(units(single, 1)),
                        fan.again().reserve(units(pair, 1)),
                        fan.again().reserve(units(single, 1))))
                .containsExactly("PENDING", "PURCHASE_LIMIT", "PENDING");
        assertThat(refusal.poolId()).isEqualTo(tickets);
        assertThat(backer().reserves(units(pair, 1), units(single, 3))).isEqualTo("PURCHASE_LIMIT");
    }

    @Test
    void aSwapThatTakesNoMorePassesEvenALoweredLimit() {
        Backer fan = backer().holding(units(pair, 2));
        editPool(tickets, 99, 1);

        assertThat(fan.changesTo(units(single, 4))).isEqualTo("PENDING");
        assertThat(fan.changesTo(units(single, 5))).isEqualTo("PURCHASE_LIMIT");
    }

    @Test
    void optionsCannotDrawOnALimitedPool() {
        UUID open = pool(9, null);

        assertThat(run(new AddOption(single, null, Terms.option("M", true, Terms.draw(tickets, 1)))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(run(new AddOption(single, null, Terms.option("M", true, Terms.draw(open, 1)))))
                .isEqualTo("OK");
        assertThat(editPool(open, 9, 2)).isEqualTo("INVALID_REQUEST");
    }
}
