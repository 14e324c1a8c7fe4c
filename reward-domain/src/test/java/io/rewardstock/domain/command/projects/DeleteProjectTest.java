package io.rewardstock.domain.command.projects;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DeleteProjectTest extends Sale {
    private final UUID record = reward(9);

    @Test
    void eachThingInTheWayIsNamedAndNothingChanges() {
        Backer backer = backer().holding(units(record, 2));
        assertThat(whyNot(0, 0)).contains("is not closed");
        edit(record, terms -> terms.closesAt = now);
        assertThat(whyNot(0, 0)).contains("2 units pending");
        backer.paid();
        assertThat(whyNot(3, 0)).contains("3 of its reservations are still queued");
        assertThat(whyNot(0, 4)).contains("4 of its reservations have stock of another project");
        assertThat(run(new DeleteProject(
                        projectId,
                        new DeleteProject.Findings(deletion(0, 0).findings().rewardVersions(), 0, 0, 5))))
                .isEqualTo("STOCK_IN_USE");
        assertThat(refusal.detail()).contains("an ending has yet to reach 5");
        assertThat(stock(record)).isEqualTo("7/0/2");
    }

    @Test
    void afterTheAnswerNothingOfItIsFoundAndItsIdIsSpent() {
        UUID pool = pool(5, null);
        Backer late = backer().holding(units(record, 1)).expired();
        Backer paid = backer().holding(units(record, 1)).paid();
        edit(record, terms -> terms.closesAt = now);

        assertThat(List.of(run(deletion(0, 0)), run(deletion(0, 0)))).containsOnly("OK");

        assertThat(List.of(late.confirms(), paid.restores(), paid.redeems(randomUUID()), paid.gives(backer())))
                .containsOnly("RESERVATION_NOT_FOUND");
        assertThat(List.of(backer().reservesAsStaff(units(record, 1), Bypass.SALE_WINDOW), edit(record, terms -> {})))
                .containsOnly("REWARD_NOT_FOUND");
        assertThat(editPool(pool, 6, null)).isEqualTo("POOL_NOT_FOUND");
        assertThat(fail()).isEqualTo("PROJECT_NOT_FOUND");
        assertThat(List.of(
                        run(creation(1, terms -> {})),
                        run(new CreatePool(randomUUID(), projectId, new PoolTerms("Again", 1L, null))),
                        run(new DescribeProject(projectId, "Again", null, null))))
                .containsOnly("PROJECT_ENDED");
    }

    @Test
    void aSurveyThatMissedARewardVouchesForNothing() {
        edit(record, terms -> terms.closesAt = now);
        DeleteProject stale = deletion(0, 0);
        reward(1, terms -> terms.closesAt = now);

        assertThat(run(stale)).isEqualTo("OVERLOADED");
        assertThat(run(new DeleteProject(randomUUID(), stale.findings()))).isEqualTo("PROJECT_NOT_FOUND");
    }

    private String whyNot(long queued, long shared) {
        assertThat(run(deletion(queued, shared))).isEqualTo("STOCK_IN_USE");
        return refusal.detail();
    }

    private DeleteProject deletion(long queued, long shared) {
        return new DeleteProject(
                projectId,
                new DeleteProject.Findings(
                        Map.of(record, memory.catalog().knownReward(record).version()), queued, shared, 0));
    }
}
