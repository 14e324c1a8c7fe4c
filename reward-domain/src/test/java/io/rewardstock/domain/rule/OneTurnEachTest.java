package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OneTurnEachTest extends Sale {
    private final UUID record = reward(100);

    @Test
    void aPageJoinsAgainOnlyOnceItsTurnIsPaid() {
        room(record, 10, null);
        Backer page = backer().onThePage();
        assertThat(page.joins(units(record, 1))).isEqualTo("PENDING");

        assertThat(page.again().joins(units(record, 1))).isEqualTo("ALREADY_WAITING");
        assertThat(refusal.fact()).isEqualTo(new Refusal.WaitingAs(page.fundingId()));
        page.confirms(100L);
        assertThat(page.again().joins(units(record, 1))).isEqualTo("PENDING");
    }

    @Test
    void thePlatformAndOtherRoomsAreNotBound() {
        UUID other = reward(100);
        room(record, 10, null);
        room(other, 10, null);
        Backer platform = backer();
        Backer page = platform.again().onThePage();

        assertThat(List.of(
                        page.joins(units(record, 1)),
                        page.again().joins(units(other, 1)),
                        platform.joins(units(record, 1))))
                .containsOnly("PENDING");
    }
}
