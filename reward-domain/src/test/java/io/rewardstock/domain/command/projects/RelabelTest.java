package io.rewardstock.domain.command.projects;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RelabelTest extends Sale {
    @Test
    void aNamedCurrencyThatHasHadAReservationChangesOnlyWithRelabel() {
        UUID reward = reward(9);
        assertThat(List.of(name("KRW", false), name("EUR", false))).containsOnly("OK");
        backer().holding(units(reward, 1)).restores();

        assertThat(List.of(name("EUR", false), name(null, false), name("USD", false), name("USD", true)))
                .containsExactly("OK", "OK", "STOCK_IN_USE", "OK");
    }

    @Test
    void theFirstCurrencyCanAlwaysBeNamed() {
        backer().holding(units(reward(9), 1));
        assertThat(name("USD", false)).isEqualTo("OK");
    }

    private String name(String currency, boolean relabel) {
        return run(new DescribeProject(projectId, "Album", currency, null, relabel));
    }
}
