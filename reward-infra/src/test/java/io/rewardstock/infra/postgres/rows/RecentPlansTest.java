package io.rewardstock.infra.postgres.rows;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecentPlansTest {
    @Test
    void aHallThatOpensPushesOutTheOneUsedLongestAgoHoweverBusyThatWas() {
        List<Seat> seats = IntStream.range(0, 100_000)
                .mapToObj(i -> new Seat("A-" + i, "", "A", "" + i, i, new Seat.Traits(null, false, null, null)))
                .toList();
        List<SeatPlan> halls = Stream.generate(() -> new SeatPlan(randomUUID(), seats))
                .limit(5)
                .toList();
        RecentPlans plans = new RecentPlans();
        halls.subList(0, 4).forEach(plan -> plans.put(plan.id().toString(), plan));
        IntStream.range(0, 400).forEach(i -> plans.get(halls.get(i % 4).id().toString()));
        Stream.of(halls.get(0), halls.get(4))
                .forEach(plan -> plans.put(plan.id().toString(), plan));

        assertThat(halls)
                .map(hall -> plans.get(hall.id().toString()) != null)
                .containsExactly(true, false, true, true, true);
    }

    @Test
    void longLabelsTakeMoreOfIt() {
        List<Seat> seats = IntStream.range(0, 100_000)
                .mapToObj(i -> new Seat("가".repeat(190), "A", "" + i, i))
                .toList();
        SeatPlan first = new SeatPlan(randomUUID(), seats);
        SeatPlan second = new SeatPlan(randomUUID(), seats);
        RecentPlans plans = new RecentPlans();

        List.of(first, second).forEach(plan -> plans.put(plan.id().toString(), plan));

        assertThat(List.of(first, second))
                .map(hall -> plans.get(hall.id().toString()) != null)
                .containsExactly(false, true);
    }
}
