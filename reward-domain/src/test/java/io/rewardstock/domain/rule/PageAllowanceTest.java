package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PageAllowanceTest extends Sale {
    private final UUID record = reward(100);
    private final Backer platform = backer();
    private final Backer page = platform.onThePage();

    @Test
    void unpaidUnitsCountOverAllOfAPagesHoldsAlsoInOneBatch() {
        assertThat(together(
                        page.reserve(units(record, 3)),
                        page.again().reserve(units(record, 3)),
                        page.again().reserve(units(record, 2))))
                .containsExactly("PENDING", "PURCHASE_LIMIT", "PENDING");
        assertThat(page.changesTo(units(record, 4))).isEqualTo("PURCHASE_LIMIT");
        assertThat(page.changesTo(units(record, 3), units(reward(9), 5))).isEqualTo("PENDING");
    }

    @Test
    void payingOrLettingGoMakesRoomAtOnce() {
        page.holding(units(record, 5));
        Backer second = page.again();

        assertThat(together(
                        new Confirm(page.fundingId(), page.caller().userId(), 500L), second.reserve(units(record, 5))))
                .containsExactly("CONFIRMED", "PENDING");
        second.restores();
        assertThat(page.again().reserves(units(record, 5))).isEqualTo("PENDING");
    }

    @Test
    void itBindsNeitherThePlatformNorARewardWithALimitOfItsOwn() {
        platform.again().holding(units(record, 50));
        page.holding(units(record, 5));

        assertThat(platform.changesTo(units(record, 9))).isEqualTo("PENDING");
        assertThat(page.changesTo(units(record, 8))).isEqualTo("PENDING");
        assertThat(page.again().reserves(units(reward(50, terms -> terms.limit = 30), 30)))
                .isEqualTo("PENDING");
    }

    @Test
    void aPartyThatIsTooLargeIsRefusedAtTheDoorOfARoom() {
        room(record, 0, null);

        assertThat(List.of(page.joins(units(record, 6)), page.joins(units(record, 5))))
                .containsExactly("PURCHASE_LIMIT", "WAITING");
    }
}
