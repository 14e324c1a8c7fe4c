package io.rewardstock.domain.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndingSweepTest extends Sale implements EndingSweep.Backlog {
    private final EndingSweep sweep = new EndingSweep(this, service, () -> 0);
    private final List<Long> remaining = new ArrayList<>();
    private boolean finished;

    @Test
    void whatItMustSkipDoesNotKeepItGoingAndWhatItHasNotSeenDoes() {
        UUID record = reward(3_000);
        backer().holding(units(record, 1)).paid().redeemed();
        together(Stream.generate(() -> backer().reserve(units(record, 1)))
                .limit(2_100)
                .toArray(Command<?>[]::new));
        fail();

        sweep.run();
        sweep.run();
        assertThat(remaining).containsExactly(101L, 0L);
        assertThat(finished).isFalse();
        sweep.run();

        assertThat(finished).isTrue();
        assertThat(stock(record)).isEqualTo("2999/0/1");
    }

    @Test
    void itFinishesOnlyOnceNothingIsLeftAndSaysWhenItCouldNotGoOn() {
        UUID record = reward(2_000);
        together(Stream.generate(() -> backer().reserve(units(record, 1)))
                .limit(1_200)
                .toArray(Command<?>[]::new));
        fail();

        lockedFromOutside.add(record);
        assertThatThrownBy(sweep::run).isInstanceOf(JobFailedException.class);
        lockedFromOutside.clear();
        sweep.run();
        assertThat(stock(record)).isEqualTo("2000/0/0");
        assertThat(finished).isFalse();
        sweep.run();
        assertThat(finished).isTrue();
    }

    @Test
    void aPageThatFailedIsNotForgottenAfterOneWithNothingToDo() {
        UUID record = reward(500);
        together(Stream.generate(() -> backer().reserve(units(record, 1)))
                .limit(500)
                .toArray(Command<?>[]::new));
        backer().holding(units(reward(1), 1)).paid().redeemed();
        fail();
        lockedFromOutside.add(record);

        assertThatThrownBy(sweep::run).isInstanceOf(JobFailedException.class);
        assertThat(finished).isFalse();
    }

    @Override
    public List<Unfinished> unfinished() {
        return List.of(new Unfinished(projectId, Kind.FAILED, null, false));
    }

    @Override
    public Found unsettled(Unfinished ending, int limit) {
        List<UUID> all = memory.reservations.values().stream()
                .filter(stored -> stored.status().ownsStock())
                .sorted(Comparator.comparing(Reservation::status))
                .map(Reservation::fundingId)
                .toList();
        return new Found(all.stream().limit(Math.min(limit, 2_000)).toList(), all.size());
    }

    @Override
    public void noteRemaining(Unfinished ending, long count) {
        remaining.add(count);
    }

    @Override
    public void finish(Unfinished ending) {
        finished = true;
    }
}
