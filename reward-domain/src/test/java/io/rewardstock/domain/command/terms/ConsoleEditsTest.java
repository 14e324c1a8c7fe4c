package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ConsoleEditsTest extends Sale {
    @Test
    void aRewardIsNotCreatedUnderACurrencyThatItsAuthorDidNotSee() {
        run(new DescribeProject(projectId, "Tour", "USD", null, false));
        CreateReward first = creation(1, terms -> {});
        assertThat(run(new CreateRewardAtRevision(first, 1))).isEqualTo("OK");
        run(new DescribeProject(projectId, "Tour", "KRW", null, false));
        assertThat(run(new CreateRewardAtRevision(creation(1, terms -> {}), 1))).isEqualTo("REWARD_CHANGED");
        assertThat(run(new CreateRewardAtRevision(first, 1))).isEqualTo("OK");
    }

    @Test
    void ticketTypesGetTheirFirstCategoriesTogetherOrNotAtAll() {
        UUID hall = reward(
                0,
                terms -> terms.options.addAll(List.of(Terms.option("Adult", 0, null), Terms.option("Child", 0, null))));
        loadCategories(hall, "R", "S", null);
        UUID adult = optionId(hall, 0);
        UUID child = optionId(hall, 1);
        assertThat(run(new SetCategories(hall, Map.of(adult, "R")))).isEqualTo("INVALID_REQUEST");
        assertThat(run(new SetCategories(hall, Map.of(adult, "R", child, "X")))).isEqualTo("INVALID_REQUEST");
        assertThat(run(new SetCategories(hall, Map.of(adult, "R", child, "S")))).isEqualTo("OK");
        assertThat(backer().reserves(tickets(hall, 1, "A-1"))).isEqualTo("WRONG_CATEGORY");
    }
}
