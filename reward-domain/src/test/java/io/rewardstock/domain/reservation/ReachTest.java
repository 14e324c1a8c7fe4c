package io.rewardstock.domain.reservation;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ReachTest {
    private final UUID album = randomUUID();
    private final UUID tour = randomUUID();

    @Test
    void aFilterNarrowsAKeysProjectsAndNeverWidensThem() {
        Reach creator = Reach.of(List.of(album, tour));

        assertThat(creator.narrowedTo(null).projectIds()).containsExactlyInAnyOrder(album, tour);
        assertThat(creator.narrowedTo(album).projectIds()).containsExactly(album);
        assertThat(creator.narrowedTo(randomUUID()).projectIds()).isEmpty();
        assertThat(Reach.of(null).narrowedTo(tour).projectIds()).containsExactly(tour);
        assertThat(Reach.of(null).narrowedTo(null).bound()).isFalse();
    }
}
