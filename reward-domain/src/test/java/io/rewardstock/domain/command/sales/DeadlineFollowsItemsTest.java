package io.rewardstock.domain.command.sales;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DeadlineFollowsItemsTest extends Sale {
    private final UUID box = reward(9, terms -> terms.holdSeconds = null);
    private final UUID poster = reward(9, terms -> terms.holdSeconds = 600);
    private final UUID album = reward(9, terms -> terms.holdSeconds = 3_600);

    @Test
    void aPledgeThatTriesATimedItemAndDropsItNeverExpiresAgain() {
        Backer pledge = backer().holding(units(box, 1));
        pledge.changesTo(units(box, 1), units(poster, 1));
        assertThat(pledge.deadline()).isEqualTo(in(600));
        pledge.changesTo(units(box, 1));
        assertThat(pledge.deadline()).isNull();
    }

    @Test
    void theRemainingRewardsCountFromTheHoldsStart() {
        Backer backer = backer().holding(units(album, 1), units(poster, 1), units(box, 1));
        pass(100);
        backer.changesTo(units(album, 1), units(poster, 1));
        assertThat(backer.deadline()).isEqualTo(in(500));
        backer.changesTo(units(album, 1));
        assertThat(backer.deadline()).isEqualTo(in(3_500));
    }

    @Test
    void theDeadlineNeverBecomesEarlier() {
        UUID shirt = reward(9, terms -> terms.holdSeconds = 700);
        Backer backer = backer().holding(units(shirt, 1), units(poster, 1));
        pass(500);
        backer.extendsHold();
        backer.changesTo(units(shirt, 1));
        assertThat(backer.deadline()).isEqualTo(in(600));
    }

    @Test
    void aCancelledRewardTakesItsDeadlineAlong() {
        Backer pledge = backer().holding(units(box, 1), units(poster, 1));
        cancel(poster);
        pass(600);
        assertThat(run(new Expire(pledge.fundingId()))).isEqualTo("false");
        assertThat(pledge.deadline()).isNull();
    }

    @Test
    void aDeadlineThatWasGivenAsATimeStays() {
        Backer backer = backer().holding(units(box, 1), units(poster, 1));
        backer.getsUntil(in(50));
        backer.changesTo(units(box, 1));
        assertThat(backer.deadline()).isEqualTo(in(50));
    }

    @Test
    void droppingAnAddOnMovesNothing() {
        UUID sticker = reward(9, terms -> terms.addOnTo = List.of(poster));
        Backer backer = backer().holding(units(poster, 1), units(sticker, 1));
        edit(poster, terms -> terms.holdSeconds = null);
        backer.changesTo(units(poster, 1));
        assertThat(backer.deadline()).isEqualTo(in(600));
    }

    @Test
    void aClearedDeadlineStaysOffUntilATimeOrAnEndingSetsOne() {
        Backer backer = backer().holding(units(album, 1));
        backer.getsUntil(null);
        backer.getsUntil(null);
        backer.extendsHold();
        backer.changesTo(units(album, 1), units(poster, 1));
        assertThat(backer.deadline()).isNull();
        assertThat(backer.history()).containsExactly(EventType.RESERVED, EventType.EXTENDED, EventType.CHANGED);

        fund(in(70));
        backer.extendsHold();
        assertThat(backer.deadline()).isEqualTo(in(70));
        backer.getsUntil(null);
        backer.extendsHold();
        assertThat(backer.deadline()).isNull();
    }
}
