package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class LoneAddOnTest extends Sale {
    private final UUID album = reward(9, terms -> terms.holdSeconds = null);
    private final UUID poster = reward(9, terms -> {
        terms.holdSeconds = 60;
        terms.addOnTo = List.of(album);
    });
    private final Backer fan = backer();

    @Test
    void itIsSoldOnlyUnderTheBypassAndHeldForItsOwnTime() {
        assertThat(fan.reserves(units(poster, 1))).isEqualTo("MAIN_REWARD_REQUIRED");
        assertThat(fan.reservesAsStaff(units(poster, 1), Bypass.MAIN_REWARD)).isEqualTo("PENDING");
        assertThat(fan.deadline()).isEqualTo(in(60));
    }

    @Test
    void itsTimeStopsCountingBesideAMainReward() {
        fan.reservesAsStaff(units(poster, 1), Bypass.MAIN_REWARD);
        fan.changesTo(units(poster, 1), units(album, 1));
        assertThat(fan.deadline()).isNull();
    }

    @Test
    void cancellingTheMainRewardLeavesIt() {
        fan.reservesAsStaff(units(poster, 1), Bypass.MAIN_REWARD);
        fan.paid();
        cancel(album);
        assertThat(run(new Settle(fan.fundingId()))).isEqualTo("false");
        assertThat(stock(poster)).isEqualTo("8/0/1");
    }

    @Test
    void partOfItCanBeGivenAway() {
        fan.reservesAsStaff(units(poster, 2), Bypass.MAIN_REWARD);
        assertThat(fan.paid().givesPart(backer(), units(poster, 1))).isEqualTo("CONFIRMED");
    }
}
