package io.rewardstock.domain.execution;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InFlightLimitTest {
    private final InFlightLimit limit = new InFlightLimit();

    @ParameterizedTest
    @CsvSource({"2,false,1", "2,true,3", "8,false,2", "8,true,3", "64,false,4"})
    void itFollowsTheCoresAndTheDistance(int cores, boolean distant, int batches) {
        assertThat(limit.now(cores, distant)).isEqualTo(batches);
    }

    @Test
    void eachLongWaitForARowTakesOneOffAndEachShortOneGivesItBack() {
        List<Integer> limits = new ArrayList<>();
        for (long millis : new long[] {3, 3, 3, 3, 2, 0, 0, 0}) {
            limit.lockWaited(MILLISECONDS.toNanos(millis));
            limits.add(limit.now(64, false));
        }

        assertThat(limits).containsExactly(3, 2, 1, 1, 2, 3, 4, 4);
    }
}
