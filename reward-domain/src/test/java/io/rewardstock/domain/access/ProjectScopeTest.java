package io.rewardstock.domain.access;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ProjectScopeTest {
    private final UUID album = randomUUID();
    private final UUID tour = randomUUID();

    @Test
    void aFilterNarrowsAKeysProjectsAndNeverWidensThem() {
        ProjectScope creator = ProjectScope.of(List.of(album, tour));

        assertThat(creator.narrowedTo(null).projectIds()).containsExactlyInAnyOrder(album, tour);
        assertThat(creator.narrowedTo(album).projectIds()).containsExactly(album);
        assertThat(creator.narrowedTo(randomUUID()).projectIds()).isEmpty();
        assertThat(ProjectScope.of(null).narrowedTo(tour).projectIds()).containsExactly(tour);
        assertThat(ProjectScope.of(null).narrowedTo(null).bound()).isFalse();
    }
}
