package io.rewardstock.infra.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizingTest {
    @ParameterizedTest
    @CsvSource({"1,16,10,4", "4,16,10,4", "8,16,14,8", "10,20,16,10", "64,128,16,10"})
    void sizesFollowTheCoresAndThePoolStopsAtSixteen(int cores, int web, int connections, int reads) {
        Sizing sizing = new Sizing(cores);

        assertThat(List.of(sizing.webThreads(), sizing.connections(), sizing.readThreads(sizing.connections())))
                .containsExactly(web, connections, reads);
    }

    @Test
    void aLargerPoolAllowsMoreReads() {
        assertThat(new Sizing(64).readThreads(40)).isEqualTo(34);
    }
}
