package io.rewardstock.domain.command.projects;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A reservation with items of a project that fails, and of another. */
class TwoProjectsTest extends Sale {
    private final UUID own = reward(9);
    private final UUID foreign = anotherProjectsReward();
    private final Backer backer =
            backer().holding(units(own, 2), units(foreign, 1)).paid();

    @Test
    void theFailedProjectsItemsLeave() {
        backer.redeemed(units(foreign, 1));
        fail();
        assertThat(run(new Settle(backer.fundingId()))).isEqualTo("true");
        assertThat(List.of(backer.status(), stock(own), stock(foreign))).containsExactly("CONFIRMED", "9/0/0", "8/0/1");
    }

    @Test
    void theyStayWhileAnyIsRedeemedAndTheOtherProjectsCanBeUsed() {
        UUID parcel = randomUUID();
        backer.redeems(parcel, units(own, 1));
        fail();
        assertThat(backer.redeems(randomUUID(), units(own, 1))).isEqualTo("PROJECT_ENDED");
        assertThat(backer.redeemed().used()).containsExactly(1, 1);
        backer.undoes(parcel);
        assertThat(stock(own)).isEqualTo("9/0/0");
    }
}
