package io.rewardstock.domain.command.sales;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class HoldTest extends Sale {
    private final UUID record = reward(9);
    private final UUID brief = reward(9, terms -> terms.holdSeconds = 10);
    private final UUID pledge = reward(9, terms -> terms.holdSeconds = null);

    @Test
    void theDeadlineIsTheShortestHoldAmongTheRewards() {
        assertThat(backer().holding(units(pledge, 1), units(record, 1), units(brief, 1))
                        .deadline())
                .isEqualTo(in(10));
        assertThat(backer().holding(units(brief, 1), units(record, 1)).deadline())
                .isEqualTo(in(10));
        assertThat(backer().holding(units(pledge, 1)).deadline()).isNull();
    }

    @Test
    void aChangeMovesItOnlyEarlierAndOnlyForARewardThatIsNew() {
        Backer backer = backer().holding(units(record, 1));
        Instant first = backer.deadline();
        edit(record, terms -> terms.holdSeconds = 1);
        pass(5);

        backer.changesTo(units(record, 2));
        assertThat(backer.deadline()).isEqualTo(first);
        backer.changesTo(units(record, 2), units(brief, 1));
        assertThat(backer.deadline()).isEqualTo(in(10));
    }

    @Test
    void itEndsAtItsDeadlineAndNotBeforeAndNeverOncePaid() {
        Backer unpaid = backer().holding(units(brief, 1));
        Backer paid = backer().holding(units(brief, 1)).paid();

        pass(9);
        assertThat(run(new Expire(unpaid.fundingId()))).isEqualTo("false");
        pass(1);
        assertThat(together(new Expire(unpaid.fundingId()), new Expire(paid.fundingId()), new Expire(randomUUID())))
                .containsExactly("true", "false", "false");
        assertThat(stock(brief)).isEqualTo("8/0/1");
    }

    @Test
    void extendingStopsAtThreeHoldLengths() {
        Backer backer = backer().holding(units(brief, 1));
        Instant began = now;
        List<Long> deadlines = new ArrayList<>();

        for (int seconds : List.of(9, 9, 9, 1)) {
            pass(seconds);
            assertThat(backer.extendsHold()).isEqualTo("PENDING");
            deadlines.add(Duration.between(began, backer.deadline()).toSeconds());
        }

        assertThat(deadlines).containsExactly(19L, 28L, 30L, 30L);
        assertThat(backer.history()).hasSize(4);
    }

    @Test
    void onlyARunningHoldCanBeExtended() {
        Backer due = backer().holding(units(brief, 1));
        pass(10);

        assertThat(due.extendsHold()).isEqualTo("RESERVATION_NOT_HELD");
        assertThat(due.paid().extendsHold()).isEqualTo("RESERVATION_NOT_HELD");
        assertThat(backer().extendsHold()).isEqualTo("RESERVATION_NOT_FOUND");
        assertThat(backer().holding(units(pledge, 1)).extendsHold()).isEqualTo("PENDING");
    }

    @Test
    void aDeadlineSetOutrightStands() {
        Backer backer = backer().holding(units(record, 1));
        Instant week = in(7 * 86_400);

        assertThat(List.of(backer.getsUntil(now), backer.getsUntil(in(90 * 86_400 + 1))))
                .containsOnly("INVALID_REQUEST");
        assertThat(List.of(
                        backer.getsUntil(week),
                        backer.getsUntil(week),
                        backer.extendsHold(),
                        backer.changesTo(units(brief, 1))))
                .containsOnly("PENDING");
        assertThat(backer.deadline()).isEqualTo(week);
        assertThat(backer.history()).containsOnlyOnce(EventType.EXTENDED);
        backer.getsUntil(in(1));
        assertThat(backer.deadline()).isEqualTo(in(1));
    }
}
