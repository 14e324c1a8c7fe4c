package io.rewardstock.domain.command.projects;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LaterPayByTest extends Sale {
    private final UUID box = reward(9, terms -> terms.holdSeconds = null);

    @Test
    void itMovesThePledgesThatHaveAnEarlierPayByAndNoOthers() {
        Backer pledge = backer().holding(units(box, 1));
        Backer own = backer().holding(units(box, 1));
        Backer backAgain = backer().holding(units(box, 1));
        fund(in(100));
        run(new Settle(pledge.fundingId()));
        own.getsUntil(in(150));
        backAgain.getsUntil(in(150));
        backAgain.getsUntil(in(100));

        assertThat(List.of(fund(in(200)), fund(in(300)), fund(in(200)))).containsExactly("OK", "OK", "PROJECT_ENDED");
        Stream.of(pledge, own, backAgain).forEach(each -> run(new Settle(each.fundingId())));

        assertThat(Stream.of(pledge, own, backAgain).map(Backer::deadline)).containsExactly(in(300), in(150), in(300));
        assertThat(own.stored().bound()).isTrue();
    }

    @Test
    void aRewardThatWasReopenedStaysOpenAndItsPledgesKeepTheirHolds() {
        fund(in(100));
        edit(box, terms -> terms.closesAt = null);
        Backer late = backer().holding(units(box, 1));

        assertThat(fund(in(200))).isEqualTo("OK");
        run(new Settle(late.fundingId()));

        assertThat(late.deadline()).isNull();
        assertThat(backer().reserves(units(box, 1))).isEqualTo("PENDING");
    }

    @Test
    void theProjectKeepsTheTimeAtWhichItEndedUntilItFails() {
        Instant funded = now;
        fund(in(100));
        pass(10);
        fund(in(200));
        assertThat(memory.catalog().knownReward(box).ending().endedAt()).isEqualTo(funded);
        fail();
        assertThat(memory.catalog().knownReward(box).ending().endedAt()).isEqualTo(now);
    }
}
